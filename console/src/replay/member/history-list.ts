import { ChangeDetectionStrategy, Component, input, linkedSignal, signal } from '@angular/core';
import type { HistoryEntry, RecordedAnswer } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { DRILL_TITLES } from '@chessdrills/ui/drill-tiles/drill-catalogue';
import { LIST_NAMES } from '@chessdrills/ui/lists/list-names';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { Icon } from '@chessdrills/ui/icon/icon';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { Downloads } from '../run/run-links';
import { optionsOf } from '../words';
import { AnswerBoard } from './answer-board';

const EVENTS: Record<Exclude<HistoryEntry['kind'], 'answer'>, string> = {
  reset: 'Reset their record',
  strike: 'An operator struck answers',
  strikeUndone: 'An operator undid a strike',
  unlisted: 'An operator unlisted them',
  listed: 'An operator listed them again',
};
const OUTCOMES = { answered: '', timedOut: 'Timed out', forgiven: 'Forgiven timeout', void: 'Void' };

@Component({
  selector: 'app-history-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerBoard, Downloads, Icon, Pager, QueryStatus, SecondsPipe, WhenPipe],
  host: { class: 'card stack' },
  templateUrl: './history-list.html',
  styleUrl: './history-list.css',
})
export class HistoryList {
  readonly member = input.required<string>();
  readonly moment = input<string>();

  protected readonly drills = optionsOf(DRILL_TITLES);
  protected readonly drillNames: Record<string, string> = DRILL_TITLES;
  protected readonly outcomes = OUTCOMES;
  protected readonly drill = signal('');
  protected readonly history = pagedQuery((pageToken) =>
    request('GET /replay/members/:id/history', {
      params: { id: this.member() },
      query: { drill: this.drill(), moment: this.moment(), pageSize: 20, pageToken },
    }),
  );
  /** The version of the answer that is on its board: at first, the page's first. */
  protected readonly opened = linkedSignal(() => this.history.value()?.entries.find(({ answer }) => answer)?.version);

  protected playedFor({ lists, level, tacticLevel, distance, seeAhead }: RecordedAnswer): string {
    const atLevel = level ?? tacticLevel;
    return [
      LIST_NAMES[lists],
      atLevel && `level ${atLevel}`,
      distance && `${distance} moves`,
      seeAhead && `see ahead ${seeAhead}`,
    ]
      .filter(Boolean)
      .join(', ');
  }

  protected describe({ kind, lists }: HistoryEntry): string {
    return kind === 'answer' ? '' : EVENTS[kind] + (lists ? `: ${LIST_NAMES[lists].toLowerCase()}` : '');
  }
}
