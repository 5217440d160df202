import { ChangeDetectionStrategy, Component, computed, inject, type OnDestroy } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import { RouterLink } from '@angular/router';
import { LEVELS, LISTS, type Level, type ListChoice } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { LevelTile } from '../shared/course/level-tile';
import { LIST_NAMES, listOptions } from '../shared/lists/list-names';
import { StandingCard } from '../shared/lists/standing-card';
import { MembershipNotice } from '../shared/membership/membership-notice';
import { session } from '../shared/session/session.reducer';
import { dayPlan } from '../shared/today/day-plan';
import { Choice } from '../shared/ui/choice';
import { Notice } from '../shared/ui/notice';
import { SecondsPipe } from '../shared/ui/seconds';
import { HomePageActions, type ResetLists } from './home.actions';
import { home } from './home.reducer';
import { nextUp } from './next-up';
import { OtherDrills } from './other-drills';
import { ResetDialog } from './reset-dialog';
import { Streak } from './streak';
import { TodayCard } from './today-card';

@Component({
  selector: 'app-home-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    Choice,
    LevelTile,
    MembershipNotice,
    Notice,
    OtherDrills,
    RouterLink,
    SecondsPipe,
    StandingCard,
    Streak,
    TodayCard,
  ],
  host: { class: 'page' },
  templateUrl: './home-page.html',
  styleUrl: './home-page.css',
})
export class HomePage implements OnDestroy {
  private readonly store = inject(Store);
  private readonly dialog = inject(MatDialog);
  private readonly preferences = this.store.selectSignal(session.selectPreferences);
  protected readonly account = this.store.selectSignal(session.selectAccount);
  protected readonly state = this.store.selectSignal(home.selectHomeState);
  protected readonly day = dayPlan();

  protected readonly levels = LEVELS;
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
  protected readonly next = computed(() => {
    const { record } = this.state();
    const steps = this.day.steps();
    return record && (steps || this.day.failure())
      ? nextUp(record, steps, this.member(), this.preferences().level)
      : null;
  });
  /** Someone who has not played this week is spared an empty row of days. */
  protected readonly attendance = computed(() => {
    const today = this.day.today();
    return today?.week.some(({ played }) => played) ? today : null;
  });

  constructor() {
    this.load();
  }

  ngOnDestroy(): void {
    this.store.dispatch(HomePageActions.left());
  }

  protected load(): void {
    this.store.dispatch(HomePageActions.opened());
  }

  protected retry(): void {
    this.load();
    this.day.reload();
  }

  protected bestAt(level: Level): number | undefined {
    return this.state().record?.personalBests[`level${level}`];
  }

  protected chooseDefault(lists: ListChoice): void {
    this.store.dispatch(HomePageActions.defaultListsChosen({ lists }));
  }

  protected offerReset(): void {
    const questionOpen = Boolean(this.state().record?.openRanked);
    this.dialog
      .open<ResetDialog, boolean, ResetLists>(ResetDialog, {
        data: questionOpen,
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
