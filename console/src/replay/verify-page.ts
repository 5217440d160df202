import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { RouterLink } from '@angular/router';
import { listed } from '@chessdrills/chess';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { hasRole } from '@chessdrills/ui/session/has-role';
import { Icon } from '@chessdrills/ui/icon/icon';
import { Run } from './run/run';
import { RunStatus } from './run/run-status';

@Component({
  selector: 'app-verify-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink, RunStatus],
  host: { class: 'card stack' },
  template: `
    <h2>Are the live lists right?</h2>
    <p>
      This replays every event from the start, and compares each player’s scores, points, strikes, membership and
      suspension with what the live lists are made from. Play goes on meanwhile.
    </p>
    @let working = run.phase() === 'working';
    <p>
      <button type="button" class="button primary" [attr.aria-disabled]="working" (click)="working || run.start()">
        Verify now
      </button>
    </p>
    <app-run-status [of]="run" />
    <div role="status">
      @if (found(); as found) {
        <p class="verdict" [class.wrong]="found.differences.length">
          <app-icon [name]="found.differences.length ? 'alert' : 'tick'" /> {{ found.verdict }}
        </p>
      }
    </div>
    @if (found()?.differences?.length) {
      <p>
        @if (isOperator()) {
          Rebuild {{ views() }} from the <a routerLink="/console">console’s overview</a>.
        } @else {
          Ask an operator to rebuild {{ views() }}.
        }
      </p>
      <table class="records" aria-label="Differences">
        <thead>
          <tr>
            <th scope="col">Member</th>
            <th scope="col">What differs</th>
            <th scope="col">Live</th>
            <th scope="col">Replayed</th>
          </tr>
        </thead>
        <tbody>
          @for (fact of found()?.differences; track $index) {
            <tr>
              <th scope="row">
                @if (fact.playerId) {
                  <a [routerLink]="['../members', fact.playerId]"
                    ><bdi>{{ fact.username }}</bdi></a
                  >
                } @else {
                  A deleted account
                }
              </th>
              <td class="wide">{{ fact.subject }}</td>
              <td class="wide" data-label="Live">{{ fact.live }}</td>
              <td class="wide" data-label="Replayed">{{ fact.replayed }}</td>
            </tr>
          }
        </tbody>
      </table>
    }
  `,
  styles: `
    .verdict {
      display: flex;
      align-items: center;
      gap: 0.65rem;
      padding: 0.65rem 0.9rem;
      border-radius: 12px;
      background: var(--brand-wash);
      font-weight: 650;
    }
    .wrong {
      background: var(--miss-wash);
    }
  `,
})
export class VerifyPage {
  protected readonly isOperator = hasRole('operator');
  protected readonly run = new Run(() => ({ kind: 'verification' }), { atOnce: false });

  protected readonly found = computed(() => {
    const replay = this.run.result();
    if (!replay?.verification || !this.run.isCurrent()) return undefined;
    const { differences, players, truncated } = replay.verification;
    const count = differences.length ? counted(differences.length, 'difference') : 'No differences';
    const scope = `${counted(players, 'player')} and ${counted(replay.eventsRead, 'event')}`;
    return { differences, verdict: `${count} in ${scope}.${truncated ? ' The comparison stopped there.' : ''}` };
  });

  protected readonly views = computed(() => {
    const names = [...new Set(this.found()?.differences.map(({ view }) => view))];
    return `ranking’s ${listed(names)} ${names.length > 1 ? 'views' : 'view'}`;
  });
}
