import { ChangeDetectionStrategy, Component, input, linkedSignal, type WritableSignal } from '@angular/core';
import { Icon } from '../icon/icon';

/** The tokens that led to the page on screen. The last is its own; the first page has none. */
export type PageTrail = WritableSignal<string[]>;

/** A trail that goes back to the first page when a signal in `filters` changes. */
export function pageTrail(filters: () => unknown = () => null): PageTrail {
  return linkedSignal({ source: filters, computation: (): string[] => [] });
}

@Component({
  selector: 'app-pager',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  template: `
    @let page = trail()().length + 1;
    @if (page > 1 || next()) {
      <nav class="row apart" [attr.aria-label]="label()">
        <button type="button" class="button compact" [attr.aria-disabled]="page === 1" (click)="back()">
          <app-icon name="previous" /> Previous
        </button>
        <span class="small soft" role="status">Page {{ page }}</span>
        <button type="button" class="button compact" [attr.aria-disabled]="!next()" (click)="forward()">
          Next <app-icon name="next" />
        </button>
      </nav>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
  `,
})
export class Pager {
  readonly trail = input.required<PageTrail>();
  /** The next page's token. */
  readonly next = input.required<string | null>();
  /** Two pagers on a page need different labels. */
  readonly label = input('Pages');

  protected back(): void {
    this.trail().update((tokens) => tokens.slice(0, -1));
  }

  protected forward(): void {
    const next = this.next();
    // A second press may come before the next page has.
    if (next) this.trail().update((tokens) => (tokens.at(-1) === next ? tokens : [...tokens, next]));
  }
}
