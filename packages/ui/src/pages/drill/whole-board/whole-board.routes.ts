import type { Routes } from '@angular/router';
import { WholeBoardPage } from './whole-board-page';

export default [{ path: '', title: 'Whole board', component: WholeBoardPage }] satisfies Routes;
