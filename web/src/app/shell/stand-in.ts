import { DOCUMENT, effect, inject, type Signal } from '@angular/core';
import { NavigationEnd, Router } from '@angular/router';
import { first } from 'rxjs';

/** The page that the server wrote stays until the app has its own to show, or a failure to tell of. */
export function takeOverFromStandIn(failure: Signal<unknown>): void {
  const standIn = inject(DOCUMENT).getElementById('stand-in');
  inject(Router)
    .events.pipe(first((event) => event instanceof NavigationEnd))
    .subscribe(() => standIn?.remove());
  effect(() => {
    if (failure()) standIn?.remove();
  });
}
