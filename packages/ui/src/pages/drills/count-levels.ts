import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { Router } from '@angular/router';
import type { PlayerRecord } from '@chessdrills/contracts/http';
import { LEVELS, seeAheadSeries, type SeeAhead } from '@chessdrills/drills';
import { LevelTile } from '../../course/level-tile';
import { SeeAheadChoice } from '../../course/see-ahead-choice';
import { SecondsPipe } from '../../time/seconds';

/** Count the square's levels, with the player's best in each. */
@Component({
  selector: 'app-count-levels',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LevelTile, SecondsPipe, SeeAheadChoice],
  host: { class: 'stack' },
  template: `
    <app-see-ahead-choice [(moves)]="seeAhead" />
    <div class="two-columns">
      @for (tile of tiles(); track tile.level) {
        <app-level-tile [level]="tile.level" [link]="tile.link">
          @if (tile.best; as best) {
            <p class="tag brand">Best {{ best | seconds }}</p>
          }
        </app-level-tile>
      }
    </div>
  `,
})
export class CountLevels {
  readonly record = input.required<PlayerRecord | null>();

  private readonly router = inject(Router);
  protected readonly seeAhead = signal<SeeAhead | undefined>(undefined);
  protected readonly tiles = computed(() => {
    const seeAhead = this.seeAhead();
    return LEVELS.map((level) => ({
      level,
      link: this.router.createUrlTree(['/drill/level', level], { queryParams: { seeAhead } }),
      best: this.record()?.personalBests[seeAhead ? seeAheadSeries(level, seeAhead) : (`level${level}` as const)],
    }));
  });
}
