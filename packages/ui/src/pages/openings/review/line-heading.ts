import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { QuestionOf } from '@chessdrills/contracts/http';
import { scoreSheet } from '../../../game/move-text';
import { OCCASIONS } from './words';

/** Where the player is: the line's name, why it is asked, and its moves so far. */
@Component({
  selector: 'app-line-heading',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let asked = question();
    <p class="name">
      <span class="tag" [class.brand]="asked.occasion === 'new'" [class.warn]="asked.occasion === 'missed'">{{
        occasions[asked.occasion]
      }}</span>
      <bdi>{{ name() }}</bdi>
    </p>
    <p class="moves">
      @for (move of moves(); track $index) {
        <span [class.last]="$last">{{ move }}</span>&ngsp;
      } @empty {
        No moves yet.
      }
    </p>
  `,
  styles: `
    :host {
      display: grid;
      gap: calc(var(--panel-gap) / 2);
      padding: 0 4px;
    }
    .name {
      font-weight: 650;
      line-height: 1.35;
    }
    .tag {
      margin-right: 0.4rem;
    }
    .moves {
      color: var(--ink-soft);
      font-size: 0.9375rem;
    }
    .moves span {
      white-space: nowrap;
    }
    .last {
      color: var(--ink);
      font-weight: 700;
    }
  `,
})
export class LineHeading {
  readonly question = input.required<QuestionOf<'opening'>>();
  /** The player's move, once it is made. */
  readonly played = input<string | null>(null);

  protected readonly occasions = OCCASIONS;
  protected readonly name = computed(() => {
    const { chapter, openingName, repertoireName } = this.question();
    const names = openingName.includes(chapter) || chapter === repertoireName ? [openingName] : [chapter, openingName];
    return names.filter(Boolean).join(' · ') || repertoireName;
  });
  protected readonly moves = computed(() => {
    const [{ moves, startFen }, played] = [this.question(), this.played()];
    return scoreSheet(played ? [...moves, played] : moves, startFen);
  });
}
