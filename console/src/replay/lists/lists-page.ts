import { ChangeDetectionStrategy, Component, computed, linkedSignal, untracked } from '@angular/core';
import type { ReplayRows, ReplayTable } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { monthName } from '@chessdrills/ui/lists/list-names';
import { counted } from '@chessdrills/ui/numbers/quantities';
import { Pager, pagedQuery } from '@chessdrills/ui/remote/pager';
import { query } from '@chessdrills/ui/remote/query';
import { Choice } from '@chessdrills/ui/forms/choice';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Address } from '../address';
import { Run } from '../run/run';
import { CopyLink, Downloads } from '../run/run-links';
import { RunStatus } from '../run/run-status';
import { tableNamed, TABLES } from '../words';
import { ReplayedTable } from './replayed-table';
import { TimeSlider } from './time-slider';
import { listsRequest, supposes } from './what-if';
import { WhatIfForm } from './what-if-form';

@Component({
  selector: 'app-lists-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, CopyLink, Downloads, Notice, Pager, ReplayedTable, RunStatus, TimeSlider, WhatIfForm],
  templateUrl: './lists-page.html',
  styleUrl: './lists-page.css',
})
export class ListsPage {
  protected readonly tables = TABLES;
  protected readonly monthName = monthName;
  protected readonly editions = query(() => request('GET /rankings/months'));
  protected readonly address = new Address();
  protected readonly run = new Run(() => listsRequest(this.address.fields()));
  protected readonly table = computed(() => tableNamed(this.address.fields()['table']));
  protected readonly compared = computed(() => supposes(this.address.fields(), this.table()));
  protected readonly summary = computed(() =>
    this.run.result()?.lists?.tables.find(({ table }) => table === this.table()),
  );

  /** That of the first run, so that the slider's scale keeps still. */
  protected readonly openedAt = linkedSignal<string | undefined, string | undefined>({
    source: () => this.run.result()?.createdAt,
    computation: (latest, before) => before?.value ?? latest,
  });

  private readonly id = computed(() => this.run.result()?.id);
  protected readonly rows = pagedQuery((pageToken) => {
    const id = this.id();
    return id
      ? request('GET /replays/:id/rows', {
          params: { id },
          query: { table: this.table(), pageToken },
        })
      : null;
  });
  /** The last rows stay until the next come, so that the table does not blink as the slider moves. */
  protected readonly shown = linkedSignal<ReplayRows | undefined, (ReplayRows & { table: ReplayTable }) | undefined>({
    source: this.rows.value,
    computation: (page, before) => (page ? { ...page, table: untracked(this.table) } : before?.value),
  });

  protected readonly headline = computed(() => {
    const summary = this.summary();
    if (!summary) return '';
    const { real, whatIf, moved, joined, left } = summary;
    if (!this.compared()) return `${counted(real.listed, 'member was', 'members were')} listed.`;
    const changes = [
      moved && counted(moved, 'moves', 'move'),
      joined && counted(joined, 'joins', 'join'),
      left && counted(left, 'leaves', 'leave'),
    ].filter(Boolean);
    const marks = counted(this.run.result()?.lists?.marksChanged ?? 0, 'mark changes', 'marks change');
    const marked = this.address.fields()['mark'] ? ` Across all tables, ${marks}.` : '';
    return `${counted(whatIf.listed, 'member')} would be listed: ${changes.join(', ') || 'nobody moves'}.${marked}`;
  });
}
