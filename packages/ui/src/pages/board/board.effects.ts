import { inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { sample, tap } from 'rxjs';
import { tabMayClose } from '../../session/tab-may-close';
import { board } from './board.reducer';
import { keepBoard } from './storage';

export const keep = createEffect(
  (store = inject(Store)) => store.select(board.selectBoardState).pipe(sample(tabMayClose()), tap(keepBoard)),
  { functional: true, dispatch: false },
);
