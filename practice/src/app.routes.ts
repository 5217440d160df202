import type { Routes } from '@angular/router';
import { signedIn } from '@chessdrills/web/session/guards';
import { NotFoundPage } from '../../web/src/app/shell/not-found-page';
import { HomePage } from './home/home-page';

export const routes: Routes = [
  {
    path: '',
    // The pages wait for the preferences.
    canActivate: [signedIn],
    children: [
      { path: '', pathMatch: 'full', redirectTo: 'home' },
      { path: 'home', title: 'Practice', component: HomePage },
      { path: 'drill', loadChildren: () => import('../../web/src/app/drill/drill.routes') },
      { path: 'openings', loadChildren: () => import('../../web/src/app/openings/openings.routes') },
      { path: 'progress', loadChildren: () => import('../../web/src/app/progress/progress.routes') },
      { path: 'board', loadChildren: () => import('../../web/src/app/board/board.routes') },
      { path: 'lessons', loadChildren: () => import('../../web/src/app/lessons/lessons.routes') },
      {
        path: 'preferences',
        title: 'Preferences',
        loadComponent: () =>
          import('../../web/src/app/preferences/preferences-page').then((file) => file.PreferencesPage),
      },
      {
        path: 'libraries',
        title: 'Games and positions',
        loadComponent: () => import('./libraries/libraries-page').then((file) => file.LibrariesPage),
      },
      {
        path: 'backup',
        title: 'Export and import',
        loadComponent: () => import('./backup/backup-page').then((file) => file.BackupPage),
      },
      {
        path: 'account',
        title: 'Account',
        loadComponent: () => import('./site/account-page').then((file) => file.AccountPage),
      },
      { path: '**', title: 'Page not found', component: NotFoundPage },
    ],
  },
];
