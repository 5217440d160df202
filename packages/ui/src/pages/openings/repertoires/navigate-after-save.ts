import { DestroyRef, inject } from '@angular/core';
import { Router, type Params } from '@angular/router';

/** Gives a function that moves on after an edit, unless the player has set off elsewhere while it was saved. */
export function navigateAfterSave(): (path: string, queryParams?: Params) => Promise<void> {
  const [router, page] = [inject(Router), inject(DestroyRef)];
  return async (path, queryParams) => {
    if (!page.destroyed && !router.currentNavigation()) await router.navigate([path], { queryParams });
  };
}
