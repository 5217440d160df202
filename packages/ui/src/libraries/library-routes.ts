import type { Type } from '@angular/core';
import type { Routes } from '@angular/router';
import type { LibraryScope } from './library-scope';

/** The list of libraries, and the pages of each library and its games. */
export function libraryRoutes(scope: LibraryScope, firstPage: Type<unknown>): Routes {
  const data = { scope };
  return [
    { path: '', pathMatch: 'full', title: 'Libraries', data, component: firstPage },
    {
      path: ':id',
      title: 'Library',
      data,
      loadComponent: () => import('./library-page').then((file) => file.LibraryPage),
    },
    {
      path: ':id/games/:number',
      title: 'Game',
      data,
      loadComponent: () => import('./game-page').then((file) => file.GamePage),
    },
  ];
}
