import type { Routes } from '@angular/router';
import { SetPage } from './set-page';

/** Under /sets/:id, and under /daily, where the id is `daily`. */
export default [
  { path: '', pathMatch: 'full', component: SetPage },
  { path: 'play', loadComponent: () => import('./play-page') },
] satisfies Routes;
