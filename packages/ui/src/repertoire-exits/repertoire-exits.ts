import { booleanAttribute, ChangeDetectionStrategy, Component, computed, effect, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SIDES } from '@chessdrills/chess';
import { request } from '../api/request';
import { CountPipe } from '../numbers/quantities';
import { query } from '../remote/query';
import { QueryStatus } from '../remote/query-status';
import { AnswerDialog } from './answer-dialog';
import { ExitRow } from './exit-row';
import { tallies } from './words';

const AT_FIRST = 3;

/** A card with its own heading: where the player's games left their repertoires. It takes no room without games. */
@Component({
  selector: 'app-repertoire-exits',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerDialog, CountPipe, ExitRow, QueryStatus, RouterLink],
  host: { class: 'contents' },
  template: `
    @let report = exits.value();
    @if (isAside() ? report?.exits?.length : report?.games !== 0) {
      <section class="card stack" aria-labelledby="repertoire-exits">
        <h2 id="repertoire-exits">Where you leave your repertoire</h2>
        <app-query-status [of]="exits" />
        @if (report) {
          @if (report.exits.length) {
            <p class="soft">{{ tallies(report) }}</p>
            <ul class="stack">
              @for (exit of shown(); track exit.fen) {
                <li><app-exit-row [exit]="exit" (answerWanted)="dialog.open(exit)" /></li>
              }
            </ul>
            @if (report.exits.length > atFirst) {
              <button
                type="button"
                class="button compact more"
                [attr.aria-expanded]="showsAll()"
                (click)="showsAll.set(!showsAll())"
              >
                {{ showsAll() ? 'Show fewer' : 'Show all ' + report.exits.length }}
              </button>
            }
          } @else if (!report.withoutRepertoire.length) {
            <p class="soft">None of your games has left your repertoire.</p>
          }
          @for (gap of isAside() ? [] : report.withoutRepertoire; track gap.side) {
            <div class="row apart">
              <p>You played {{ gap.games | count: 'game' }} as {{ sides[gap.side] }}, and have no repertoire for it.</p>
              <a class="button compact" routerLink="/openings">Choose one for {{ sides[gap.side] }}</a>
            </div>
          }
        }
      </section>
    }
    <app-answer-dialog #dialog />
  `,
  styles: `
    li {
      padding-top: 1rem;
      border-top: 1px solid var(--line);
    }
    .more {
      justify-self: start;
    }
  `,
})
export class RepertoireExits {
  /** How many games the player has. More can come in the background, with no change that would refetch this. */
  readonly games = input<number>();

  /** On the page of openings itself, it shows only exits, and nothing while it loads. */
  readonly isAside = input(false, { transform: booleanAttribute });

  protected readonly exits = query(() => request('GET /openings/exits'));
  protected readonly sides = SIDES;
  protected readonly tallies = tallies;
  protected readonly atFirst = AT_FIRST;
  protected readonly showsAll = signal(false);
  protected readonly shown = computed(() => this.exits.value()?.exits.slice(0, this.showsAll() ? undefined : AT_FIRST));

  constructor() {
    let known: number | undefined;
    effect(() => {
      const games = this.games();
      if (known !== undefined && games !== known) this.exits.reload();
      known = games;
    });
  }
}
