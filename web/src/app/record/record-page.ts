import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal, signal } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import { RouterLink } from '@angular/router';
import type { PlayerRecord } from '@chessdrills/contracts/http';
import { LISTS, listsOf, type List, type ListChoice } from '@chessdrills/drills';
import { Api } from '@chessdrills/ui/api/api';
import { toFailure, type Failure } from '@chessdrills/ui/api/failure';
import { request, type ApiRequest } from '@chessdrills/ui/api/request';
import { query } from '@chessdrills/ui/remote/query';
import { LIST_NAMES, listOptions } from '@chessdrills/ui/lists/list-names';
import { StandingCard } from '@chessdrills/ui/lists/standing-card';
import { firstValueFrom } from 'rxjs';
import { MembershipNotice } from '../membership/membership-notice';
import { Choice } from '@chessdrills/ui/forms/choice';
import { Notice } from '@chessdrills/ui/notice/notice';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { ResetDialog, type ResetLists } from './reset-dialog';

const standingOn = (list: List) => query(() => request(`GET /rankings/${list}`, { query: { pageSize: 1 } }));

@Component({
  selector: 'app-record-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, MembershipNotice, Notice, RouterLink, SecondsPipe, StandingCard],
  host: { class: 'page medium' },
  templateUrl: './record-page.html',
  styleUrl: './record-page.css',
})
export default class RecordPage {
  private readonly api = inject(Api);
  private readonly dialog = inject(MatDialog);

  protected readonly lists = LISTS;
  protected readonly listNames = LIST_NAMES;
  protected readonly defaults = listOptions<ListChoice>('both', 'normal', 'blitz', 'none');

  private readonly ownRecord = query(() => request('GET /record'));
  private readonly membership = query(() => request('GET /membership'));
  /** Loaded apart from the rest, so that play goes on while the lists are down. */
  protected readonly standings = { normal: standingOn('normal'), blitz: standingOn('blitz') };
  protected readonly record = computed(() => (this.membership.value() && this.ownRecord.value()) ?? null);
  protected readonly playerFailure = computed(() => this.ownRecord.failure() ?? this.membership.failure());
  protected readonly standingsFailure = computed(
    () => this.standings.normal.failure() ?? this.standings.blitz.failure(),
  );
  protected readonly member = computed(() => this.membership.value()?.active ?? false);
  /** A lapsed member keeps their record. */
  protected readonly hasRecord = computed(
    () =>
      this.member() ||
      LISTS.map((list) => this.standings[list].value()?.own).some((own) => own?.answers || own?.struckAnswers),
  );

  /** It is shown as chosen while it is being saved. */
  protected readonly chosenDefault = linkedSignal<PlayerRecord | undefined, ListChoice | null>({
    source: this.ownRecord.value,
    computation: (record, before) => (before && before.value !== record?.defaultLists ? before.value : null),
  });
  protected readonly justReset = signal<ResetLists | null>(null);
  protected readonly changeFailure = signal<Failure | null>(null);
  private lastChange: Promise<unknown> = Promise.resolve();

  protected reload(): void {
    for (const { reload } of [this.ownRecord, this.membership, ...Object.values(this.standings)]) reload();
  }

  protected async chooseDefault(lists: ListChoice): Promise<void> {
    this.chosenDefault.set(lists);
    if (!(await this.send(request('PUT /record/default-lists', { body: { lists } })))) this.chosenDefault.set(null);
  }

  protected offerReset(): void {
    this.dialog
      .open<ResetDialog, ListChoice, ResetLists>(ResetDialog, {
        data: this.record()?.openRanked?.lists ?? 'none',
        width: '28rem',
        maxWidth: '92vw',
        ariaLabelledBy: 'reset-title',
        // Otherwise the focus jumps when the animation ends, from under a quick typist.
        delayFocusTrap: false,
      })
      .afterClosed()
      .subscribe((lists) => lists && void this.reset(lists));
  }

  private async reset(lists: ResetLists): Promise<void> {
    this.justReset.set(null);
    if (!(await this.send(request('POST /record/reset', { body: { lists } })))) return;
    for (const list of listsOf(lists)) this.standings[list].clear();
    this.justReset.set(lists);
  }

  /** Waits for the change before it, so that the last choice is the one that is kept. */
  private send(change: ApiRequest<PlayerRecord>): Promise<PlayerRecord | void> {
    this.changeFailure.set(null);
    return (this.lastChange = this.lastChange
      .then(() => firstValueFrom(this.api.send(change)))
      .catch((error) => this.changeFailure.set(toFailure(error))));
  }
}
