import { ChangeDetectionStrategy, Component, computed, inject, type OnDestroy } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import { RouterLink } from '@angular/router';
import { LISTS, type ListChoice } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { LIST_NAMES, listOptions } from '@chessdrills/ui/lists/list-names';
import { StandingCard } from '@chessdrills/ui/lists/standing-card';
import { MembershipNotice } from '../membership/membership-notice';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Choice } from '@chessdrills/ui/forms/choice';
import { Notice } from '@chessdrills/ui/notice/notice';
import { SecondsPipe } from '@chessdrills/ui/time/seconds';
import { HomePageActions, type ResetLists } from './home.actions';
import { home } from './home.reducer';
import { PracticeCopies } from './practice-copies';
import { ResetDialog } from './reset-dialog';
import { Training } from '@chessdrills/ui/pages/home/training';

@Component({
  selector: 'app-home-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Choice, MembershipNotice, Notice, PracticeCopies, RouterLink, SecondsPipe, StandingCard, Training],
  host: { class: 'page' },
  templateUrl: './home-page.html',
  styleUrl: '../../../../packages/ui/src/pages/home/home-page.css',
})
export class HomePage implements OnDestroy {
  private readonly store = inject(Store);
  private readonly dialog = inject(MatDialog);
  protected readonly account = this.store.selectSignal(session.selectAccount);
  protected readonly state = this.store.selectSignal(home.selectHomeState);

  protected readonly lists = LISTS;
  protected readonly listNames = LIST_NAMES;
  protected readonly defaults = listOptions<ListChoice>('both', 'normal', 'blitz', 'none');

  protected readonly member = computed(() => this.state().membership?.active ?? false);
  /** A lapsed member keeps their record. */
  protected readonly hasRecord = computed(
    () =>
      this.member() ||
      Object.values(this.state().standings ?? {}).some(({ own }) => own?.answers || own?.struckAnswers),
  );

  constructor() {
    this.load();
  }

  ngOnDestroy(): void {
    this.store.dispatch(HomePageActions.left());
  }

  protected load(): void {
    this.store.dispatch(HomePageActions.opened());
  }

  protected chooseDefault(lists: ListChoice): void {
    this.store.dispatch(HomePageActions.defaultListsChosen({ lists }));
  }

  protected offerReset(): void {
    this.dialog
      .open<ResetDialog, ListChoice, ResetLists>(ResetDialog, {
        data: this.state().record?.openRanked?.lists ?? 'none',
        width: '28rem',
        maxWidth: '92vw',
        ariaLabelledBy: 'reset-title',
        // Otherwise the focus jumps when the animation ends, from under a quick typist.
        delayFocusTrap: false,
      })
      .afterClosed()
      .subscribe((lists) => lists && this.store.dispatch(HomePageActions.resetConfirmed({ lists })));
  }
}
