import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatProgressBar } from '@angular/material/progress-bar';
import { RouterLink } from '@angular/router';
import type { PointsTable } from '@chessdrills/contracts/http';
import { keptOff } from '@chessdrills/ui/lists/kept-off';

/** A player's mean points, and their rank or what keeps them off the table. */
@Component({
  selector: 'app-points-standing',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatProgressBar, RouterLink],
  host: { class: 'card stack', role: 'group', 'aria-label': 'Your standing' },
  template: `
    @let standing = own();
    <div class="row apart">
      <p class="eyebrow">Your standing</p>
      @if (standing.rank) {
        <span class="tag mark">Rank {{ standing.rank }} of {{ table().total }}</span>
      } @else {
        <span class="tag" [class.warn]="keptOff()[0]?.isPenalty">{{ keptOff()[0]?.tag ?? 'Not listed' }}</span>
      }
    </div>
    <p>
      <span class="figure">{{ standing.meanPoints?.toFixed(2) ?? '–' }}</span>
      <span class="soft">
        mean points, from {{ standing.guesses }} {{ standing.guesses === 1 ? 'guess' : 'guesses' }}</span
      >
    </p>
    @if (standing.struckGuesses; as struck) {
      <p class="small">
        An operator has struck {{ struck }} {{ struck === 1 ? 'guess, which does' : 'guesses, which do' }} not count
        here.
      </p>
    }
    @if (!standing.rank) {
      <div class="stack tight small">
        @for (reason of keptOff(); track reason.tag) {
          <p>{{ reason.text }}</p>
        } @empty {
          @if (table().edition?.finished) {
            <p>A place in this month took {{ standing.guessesNeeded }} guesses.</p>
          } @else if (standing.missing.includes('membership')) {
            <p>Only members are listed. <a routerLink="/membership">Become a member</a></p>
          } @else {
            @let wanting = standing.guessesNeeded - standing.guesses;
            <mat-progress-bar
              aria-label="Guesses towards being listed"
              [value]="(standing.guesses / standing.guessesNeeded) * 100"
            />
            <p>{{ wanting }} more {{ wanting === 1 ? 'guess' : 'guesses' }} to be listed.</p>
            @if (standing.guessesNeeded > table().minGuesses) {
              <p class="soft">After repeated resets, it takes {{ standing.guessesNeeded }} in all.</p>
            }
          }
        }
      </div>
    }
  `,
  styles: `
    :host {
      --gap: 0.75rem;
    }
    .figure {
      margin-right: 0.25rem;
      font-size: 2.25rem;
    }
  `,
})
export class PointsStanding {
  readonly table = input.required<PointsTable>();
  readonly own = input.required<NonNullable<PointsTable['own']>>();

  protected readonly keptOff = computed(() => keptOff(this.own().missing));
}
