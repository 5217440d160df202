import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { Store } from '@ngrx/store';
import { request } from '../api/request';
import { query } from '../remote/query';
import { session } from '../session/session.reducer';
import { Icon } from '../icon/icon';
import { dayPlan } from './day-plan';
import { nextUp } from './next-up';

/** For the end of a sitting: the way to the day's next step, or word that there is none. */
@Component({
  selector: 'app-today-next',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink],
  host: { class: 'contents' },
  template: `
    @if (next(); as step) {
      @if (isElsewhere()) {
        <a class="button" [routerLink]="step.path" [queryParams]="step.params">
          Next today: {{ step.title }} <app-icon name="arrow" />
        </a>
      }
    } @else if (isDone()) {
      <p role="status"><app-icon name="tick" /> You are done for today.</p>
    }
  `,
  styles: `
    p {
      display: flex;
      align-items: center;
      gap: 0.5rem;
      color: var(--brand);
      font-weight: 650;
    }
  `,
})
export class TodayNext {
  private readonly router = inject(Router);
  private readonly preferences = inject(Store).selectSignal(session.selectPreferences);
  private readonly steps = dayPlan().steps;
  private readonly step = computed(() => this.steps()?.find(({ left }) => left > 0));
  /** Only the usual sitting depends on these, as it is ranked for some players and practice for others. */
  private readonly isUsual = computed(() => this.step()?.task === 'sitting');
  private readonly record = query(() => (this.isUsual() ? request('GET /record') : null)).value;
  private readonly membership = query(() => (this.isUsual() ? request('GET /membership') : null)).value;

  protected readonly isDone = computed(() => this.steps() && !this.step());
  protected readonly next = computed(() => {
    const [step, record, membership] = [this.step(), this.record(), this.membership()];
    if (step?.task !== 'sitting') return step;
    if (!record || !membership) return undefined;
    const { path, params } = nextUp(record, [step], membership.active, this.preferences().level);
    return { ...step, path, params };
  });

  /** A link to this very page would do nothing, and the page has its own way to go on. */
  protected readonly isElsewhere = computed(() => {
    const step = this.next();
    return step && this.router.createUrlTree([step.path], { queryParams: step.params }).toString() !== this.router.url;
  });
}
