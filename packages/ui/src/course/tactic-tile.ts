import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink, type Params } from '@angular/router';
import { TACTIC_LESSONS } from '@chessdrills/content/course/tactic-lessons';
import { TACTIC_LEVEL_NAMES, type TacticDrill } from '@chessdrills/content/course/tactic-levels';
import type { TacticLevel } from '@chessdrills/drills';
import { Thumbnail } from '../board/thumbnail';
import { CATALOGUE } from '../drill-tiles/drill-catalogue';

/** A level of "Safe or not?" or "What's the threat?", or with no level, the player's own. */
@Component({
  selector: 'app-tactic-tile',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, Thumbnail],
  template: `
    @let it = shown();
    <a class="card tile" [routerLink]="link()" [queryParams]="params()">
      <app-thumbnail aria-hidden="true" [fen]="it.fen" [marked]="it.marked" />
      <div>
        <p class="eyebrow">{{ it.eyebrow }}</p>
        <h3>{{ it.name }}</h3>
        <p class="small soft">{{ it.summary }}</p>
        <ng-content />
      </div>
    </a>
  `,
  styleUrl: '../drill-tiles/tile.css',
  styles: `
    :host {
      display: grid;
    }
  `,
})
export class TacticTile {
  readonly drill = input.required<TacticDrill>();
  readonly level = input.required<TacticLevel | undefined>();
  readonly link = input.required<string>();
  readonly params = input<Params>();

  protected readonly shown = computed(() => {
    const [drill, level] = [this.drill(), this.level()];
    if (!level) {
      const summary = 'Questions that follow your rating. As in a game, nobody says what to look for.';
      return { ...CATALOGUE[drill].tile, eyebrow: 'Recommended', name: 'My level', summary };
    }
    const lesson = TACTIC_LESSONS[drill][level];
    return { ...lesson, fen: lesson.examples[0].fen, eyebrow: `Level ${level}`, name: TACTIC_LEVEL_NAMES[level] };
  });
}
