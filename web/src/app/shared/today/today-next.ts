import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { Icon } from '../ui/icon';
import { dayPlan } from './day-plan';

/** For the end of a sitting: the way to the day's next step, or word that there is none. */
@Component({
  selector: 'app-today-next',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink],
  template: `
    @if (next(); as step) {
      @if (isElsewhere()) {
        <a class="button" [routerLink]="step.path" [queryParams]="step.params">
          Next today: {{ step.title }} <app-icon name="arrow" />
        </a>
      }
    } @else if (steps()) {
      <p role="status"><app-icon name="tick" /> You are done for today.</p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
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
  protected readonly steps = dayPlan().steps;
  protected readonly next = computed(() => this.steps()?.find(({ left }) => left > 0));

  /** A link to this very page would do nothing, and the page has its own way to go on. */
  protected readonly isElsewhere = computed(() => {
    const step = this.next();
    return step && this.router.createUrlTree([step.path], { queryParams: step.params }).toString() !== this.router.url;
  });
}
