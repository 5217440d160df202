import type { Routes } from '@angular/router';

/** The maker's pages. `/sets/:id`, where a set is played, must come after them. */
export default [
  { path: '', pathMatch: 'full', title: 'Sets', loadComponent: () => import('./sets-page') },
  { path: 'new', title: 'New set', loadComponent: () => import('./making/new-set-page') },
  { path: ':id/results', title: 'Results of a set', loadComponent: () => import('./results/results-page') },
  { path: ':id/worksheet', title: 'Worksheet', loadComponent: () => import('./worksheet/worksheet-page') },
] satisfies Routes;
