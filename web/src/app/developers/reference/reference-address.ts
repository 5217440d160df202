import { Location } from '@angular/common';
import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { filter } from 'rxjs';
import type { Filter } from './search';

/** The open entry and the filter. They are kept in the address, so that a link, a reload and Back all restore them. */
@Injectable()
export class ReferenceAddress {
  private readonly router = inject(Router);
  private readonly location = inject(Location);

  readonly entryId = signal<string | null>(null);
  readonly filter = signal<Filter>({ text: '', access: '' });
  readonly queryParams = computed(() => {
    const { text, access } = this.filter();
    return { ...(text && { q: text }), ...(access && { access }) };
  });

  constructor() {
    this.read();
    this.router.events
      .pipe(
        filter((event) => event instanceof NavigationEnd),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.read());
  }

  /** It does not navigate, as that would take the focus from the search field. */
  changeFilter(change: Partial<Filter>): void {
    this.filter.update((current) => ({ ...current, ...change }));
    const url = this.router.parseUrl(this.router.url);
    url.queryParams = this.queryParams();
    this.location.replaceState(this.router.serializeUrl(url), '', this.location.getState());
  }

  private read(): void {
    const { fragment, queryParamMap } = this.router.parseUrl(this.router.url);
    this.entryId.set(fragment || null);
    this.filter.set({ text: queryParamMap.get('q') ?? '', access: queryParamMap.get('access') ?? '' });
  }
}
