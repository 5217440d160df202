import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject, input } from '@angular/core';
import { WhenPipe } from '@chessdrills/ui/time/when';
import type { Address } from './address';

/** Says that the address holds a moment, and lets it go. */
@Component({
  selector: 'app-pinned-moment',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [WhenPipe],
  host: { class: 'contents' },
  template: `
    @if (at(); as at) {
      <div class="row apart">
        <p>{{ isTime() ? 'As things stood on ' + (at | when) + '.' : 'The moment in this link cannot be read.' }}</p>
        <button type="button" class="button compact" (click)="release()">Up to now</button>
      </div>
    }
  `,
  styles: `
    div {
      padding: 0.5rem 0.5rem 0.5rem 0.9rem;
      border-radius: 12px;
      background: var(--mark-wash);
    }
  `,
})
export class PinnedMoment {
  readonly address = input.required<Address>();

  private readonly page = inject(DOCUMENT);
  protected readonly at = computed(() => this.address().moment());
  protected readonly isTime = computed(() => !Number.isNaN(Date.parse(this.at() ?? '')));

  protected release(): void {
    this.address().set({ at: '' });
    // The button goes, and the keyboard must not be left nowhere.
    this.page.querySelector('main')?.focus({ preventScroll: true });
  }
}
