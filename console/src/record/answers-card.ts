import { ChangeDetectionStrategy, Component, computed, input, linkedSignal } from '@angular/core';
import { request } from '@chessdrills/ui/api/request';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { strikeRequest } from '../fair-play/strike-request';

const MINUTE_MILLIS = 60_000;

@Component({
  selector: 'app-answers-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, CountPipe, Pager, QueryStatus, SecondsPipe, WhenPipe],
  host: { class: 'card stack', role: 'region', 'aria-label': 'Ranked answers' },
  templateUrl: './answers-card.html',
  styles: `
    .struck .number {
      color: var(--ink-soft);
      text-decoration: line-through;
    }
    .records tbody :is(th, td) {
      padding-block: 0.2rem;
    }
    .records tbody th {
      font-weight: inherit;
    }
    @media (min-width: 640px) {
      .number + :not(.number) {
        padding-left: 2rem;
      }
    }
    .tag + .tag {
      margin-left: 0.3rem;
    }
    .selection {
      position: sticky;
      bottom: 0;
      padding-block: 0.6rem;
      border-top: 1px solid var(--line);
      background: var(--card);
    }
    input {
      scroll-margin-bottom: 5rem;
    }
  `,
})
export class AnswersCard {
  readonly memberId = input.required<string>();

  protected readonly listNames = LIST_NAMES;
  protected readonly answers = pagedQuery((pageToken) =>
    request('GET /admin/members/:id/answers', {
      params: { id: this.memberId() },
      query: { pageSize: 20, pageToken },
    }),
  );

  /** The versions of the ticked answers. They stay ticked from page to page. */
  protected readonly selected = linkedSignal({ source: this.memberId, computation: (): number[] => [] });
  protected readonly onPage = computed(() => this.answers.value()?.answers.map(({ version }) => version) ?? []);
  protected readonly isPageSelected = computed(() =>
    this.onPage().every((version) => this.selected().includes(version)),
  );

  protected readonly strikeSelected = ({ reason }: Fields) =>
    strikeRequest(this.memberId(), { versions: this.selected() }, reason);
  protected readonly strikeAll = ({ reason }: Fields) => strikeRequest(this.memberId(), 'all', reason);
  /** The fields are in minutes, and the last minute is meant whole. */
  protected readonly strikePeriod = ({ from = '', to = '', reason }: Fields) => {
    const end = new Date(Date.parse(to) + MINUTE_MILLIS - 1);
    return strikeRequest(this.memberId(), { from: new Date(from).toISOString(), to: end.toISOString() }, reason);
  };

  protected select(versions: number[], ticked: boolean): void {
    const others = this.selected().filter((version) => !versions.includes(version));
    this.selected.set(ticked ? [...others, ...versions] : others);
  }
}
