import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { request } from '@chessdrills/ui/api/request';
import { monthName } from '@chessdrills/ui/lists/list-names';
import { query } from '@chessdrills/ui/remote/query';

/** Chooses all time or a month, which it keeps in the address. */
@Component({
  selector: 'app-edition-switch',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'row' },
  template: `
    @let monthly = month() !== undefined;
    <nav class="segments" aria-label="Period">
      <a [routerLink]="[]" [attr.aria-current]="monthly ? null : 'true'">All time</a>
      <a [routerLink]="[]" [queryParams]="{ month: thisMonth() }" [attr.aria-current]="monthly ? 'true' : null">
        By month
      </a>
    </nav>
    @if (monthly) {
      <div class="field">
        <select #choice aria-label="Month" (change)="choose(choice.value)">
          @if (!isKnown()) {
            <option selected disabled>Choose a month</option>
          }
          @for (each of months(); track each) {
            <option [value]="each" [selected]="each === month()">{{ nameOf(each) }}</option>
          }
        </select>
      </div>
    }
  `,
  styles: `
    :host {
      gap: 0.5rem;
    }
    @media (max-width: 639px) {
      :host > * {
        flex: 1 1 auto;
      }
    }
  `,
})
export class EditionSwitch {
  /** Undefined for all time. */
  readonly month = input.required<string | undefined>();

  private readonly router = inject(Router);
  private readonly editions = query(() => request('GET /rankings/months'));
  protected readonly nameOf = monthName;
  /** The device's clock stands in until the server has said. */
  protected readonly thisMonth = computed(
    () => this.editions.value()?.months[0] ?? new Date().toISOString().slice(0, 7),
  );
  protected readonly months = computed(() => this.editions.value()?.months ?? [this.thisMonth()]);
  protected readonly isKnown = computed(() => this.months().some((month) => month === this.month()));

  protected choose(month: string): void {
    void this.router.navigate([], { queryParams: { month } });
  }
}
