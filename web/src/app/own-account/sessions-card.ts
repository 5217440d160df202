import { ChangeDetectionStrategy, Component, viewChild, type ElementRef } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { Change } from '@chessdrills/ui/remote/change';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { SessionsTable } from '@chessdrills/ui/session/sessions-table';
import { Notice } from '@chessdrills/ui/notice/notice';

@Component({
  selector: 'app-sessions-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, QueryStatus, SessionsTable],
  host: { class: 'card stack' },
  template: `
    <div class="stack tight">
      <h2 #heading tabindex="-1">Sessions</h2>
      <p class="soft">Where you are signed in. If you do not know one, end it and change your password.</p>
    </div>
    <app-query-status [of]="own" />
    @if (own.value(); as own) {
      <app-sessions-table [sessions]="own.sessions">
        <ng-template let-session>
          @if (session.id === own.currentId) {
            <span class="tag brand">This one</span>
          } @else {
            <button type="button" class="button compact" (click)="end(session.id)">
              End <span class="visually-hidden">the session in {{ session.device }}</span>
            </button>
          }
        </ng-template>
      </app-sessions-table>
      @if (own.sessions.length > 1) {
        <p>
          <button type="button" class="button compact" (click)="end()">Sign out everywhere else</button>
        </p>
      }
    }
    <app-notice [failure]="change.failure()" />
  `,
})
export class SessionsCard {
  protected readonly own = query(() => request('GET /account/sessions'));
  protected readonly change = new Change();
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');

  protected async end(sessionId?: string): Promise<void> {
    const ended = await this.change.send(
      sessionId
        ? request('DELETE /account/sessions/:sessionId', {
            params: { sessionId },
            confirmation: 'The session is ended.',
          })
        : request('DELETE /account/sessions', { confirmation: 'Your other sessions are ended.' }),
    );
    if (ended) this.heading().nativeElement.focus({ preventScroll: true });
    else this.own.reload();
  }
}
