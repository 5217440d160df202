import type { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { BoardPage } from './board-page';
import * as effects from './board.effects';
import { board } from './board.reducer';

export default [
  { path: '', title: 'Board', component: BoardPage, providers: [provideState(board), provideEffects(effects)] },
] satisfies Routes;
