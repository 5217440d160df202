import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Today } from '@chessdrills/contracts/http';
import { Icon } from '../icon/icon';

const WEEKDAY = new Intl.DateTimeFormat('en-GB', { weekday: 'long', timeZone: 'UTC' });

@Component({
  selector: 'app-streak',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  template: `
    <p class="small">
      <strong>{{ today().streak ? today().streak + '-day streak' : 'No streak' }}</strong>
      @if (!today().week.at(-1)?.played) {
        <span class="visually-hidden">Play today to {{ today().streak ? 'keep it' : 'start one' }}.</span>
      }
    </p>
    <ol aria-label="The last seven days">
      @for (day of days(); track day.name) {
        <li [class.played]="day.played">
          @if (day.played) {
            <app-icon name="tick" />
          } @else {
            <span aria-hidden="true">{{ day.name[0] }}</span>
          }
          <span class="visually-hidden">{{ day.name }}: {{ day.played ? 'played' : 'not played' }}</span>
        </li>
      }
    </ol>
  `,
  styles: `
    :host {
      --icon-stroke: 3;
      display: grid;
      justify-items: end;
      gap: 0.15rem;
    }
    strong {
      font-weight: 650;
    }
    ol {
      display: flex;
      gap: 3px;
    }
    li {
      position: relative;
      display: grid;
      place-items: center;
      width: 22px;
      height: 22px;
      border-radius: 50%;
      background: var(--well);
      color: var(--ink-soft);
      font-size: 0.6875rem;
      font-weight: 700;
    }
    li:last-child {
      box-shadow: inset 0 0 0 2px var(--brand);
    }
    .played {
      background: var(--brand);
      color: var(--on-brand);
    }
  `,
})
export class Streak {
  readonly today = input.required<Pick<Today, 'streak' | 'week'>>();

  protected readonly days = computed(() =>
    this.today().week.map(({ day, played }) => ({ name: WEEKDAY.format(new Date(day)), played })),
  );
}
