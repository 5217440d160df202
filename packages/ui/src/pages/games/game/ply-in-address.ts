import { Location } from '@angular/common';
import { effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { filter, startWith } from 'rxjs';
import type { GameCursor } from './game-cursor';

/** Safari refuses a page that changes its address many times a second, as a held key would. */
const ADDRESS_MILLIS = 300;

/** The board goes to the address's `ply`, and the address follows the board, for Back and a reload. */
export function keepPlyInAddress(cursor: GameCursor): void {
  const [location, router] = [inject(Location), inject(Router)];
  const [path] = location.path().split('?');
  router.events
    .pipe(
      filter((event) => event instanceof NavigationEnd),
      startWith(null),
      takeUntilDestroyed(),
    )
    .subscribe(() => cursor.goTo(Math.trunc(Number(router.parseUrl(location.path()).queryParams['ply'])) || 0));

  // A navigation would take the focus, and scroll to the top.
  effect((onCleanup) => {
    const query = cursor.ply() ? `ply=${cursor.ply()}` : '';
    const timer = setTimeout(() => {
      if (path && location.path().startsWith(path)) location.replaceState(path, query, location.getState());
    }, ADDRESS_MILLIS);
    onCleanup(() => clearTimeout(timer));
  });
}
