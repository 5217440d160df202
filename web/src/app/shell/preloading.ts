import { Injectable } from '@angular/core';
import type { PreloadingStrategy, Route } from '@angular/router';
import { catchError, EMPTY, switchMap, type Observable } from 'rxjs';
import { tabSettled } from '@chessdrills/ui/session/guards';

/** Pages fetched ahead still open during an outage, and can say what is wrong. Players never need the console's. */
@Injectable({ providedIn: 'root' })
export class PreloadPlayersPages implements PreloadingStrategy {
  private readonly settled = tabSettled();

  preload({ path }: Route, load: () => Observable<unknown>): Observable<unknown> {
    return path === 'console'
      ? EMPTY
      : this.settled.pipe(
          switchMap(load),
          catchError(() => EMPTY),
        );
  }
}
