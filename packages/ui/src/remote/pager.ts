import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, type WritableSignal } from '@angular/core';
import type { ReadRequest } from '../api/request';
import { Icon } from '../icon/icon';
import { query, type Query } from './query';

interface PagedQuery<Page> extends Query<Page> {
  /** The tokens that led to the page on screen. The last is its own; the first page has none. */
  trail: WritableSignal<string[]>;
}

/** A query for one page at a time. It goes back to the first page when a signal in `describe` changes. */
export function pagedQuery<Page>(describe: (pageToken?: string) => ReadRequest<Page> | null): PagedQuery<Page> {
  const trail = linkedSignal({ source: () => describe(), computation: (): string[] => [] });
  return { ...query(() => describe(trail().at(-1))), trail };
}

@Component({
  selector: 'app-pager',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  template: `
    @let page = of().trail().length + 1;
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
  readonly of = input.required<PagedQuery<{ nextPageToken: string | null }>>();
  /** Two pagers on a page need different labels. */
  readonly label = input('Pages');

  protected readonly next = computed(() => this.of().value()?.nextPageToken);

  protected back(): void {
    this.of().trail.update((tokens) => tokens.slice(0, -1));
  }

  protected forward(): void {
    const next = this.next();
    // A second press may come before the next page has.
    if (next) this.of().trail.update((tokens) => (tokens.at(-1) === next ? tokens : [...tokens, next]));
  }
}
