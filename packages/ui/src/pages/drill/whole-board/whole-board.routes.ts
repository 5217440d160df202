import type { Routes } from '@angular/router';
import { provideState } from '@ngrx/store';
import { WholeBoardPage } from './whole-board-page';
import { wholeBoard } from './whole-board.reducer';

export default [
  { path: '', title: 'Whole board', component: WholeBoardPage, providers: [provideState(wholeBoard)] },
] satisfies Routes;
