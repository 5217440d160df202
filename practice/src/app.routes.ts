import type { Routes } from '@angular/router';
import { signedIn } from '@chessdrills/ui/session/guards';
import { NotFoundPage } from '@chessdrills/ui/shell/not-found-page';
import { GamesFrame } from './games/games-frame';
import { HomePage } from './home/home-page';

export const routes: Routes = [
  {
    path: '',
    // The pages wait for the preferences.
    canActivate: [signedIn],
    children: [
      { path: '', pathMatch: 'full', redirectTo: 'home' },
      { path: 'home', title: 'Practice', component: HomePage },
      { path: 'today', title: 'Today', loadComponent: () => import('@chessdrills/ui/pages/today/today-page') },
      { path: 'drills', title: 'Drills', loadComponent: () => import('@chessdrills/ui/pages/drills/drills-page') },
      { path: 'drill', loadChildren: () => import('@chessdrills/ui/pages/drill/drill.routes') },
      {
        path: 'games',
        component: GamesFrame,
        loadChildren: () => import('@chessdrills/ui/pages/games/games.routes'),
      },
      { path: 'openings', loadChildren: () => import('@chessdrills/ui/pages/openings/openings.routes') },
      {
        path: 'progress',
        title: 'Progress',
        loadComponent: () => import('@chessdrills/ui/pages/progress/progress-page'),
      },
      { path: 'board', loadChildren: () => import('@chessdrills/ui/pages/board/board.routes') },
      { path: 'lessons', loadChildren: () => import('@chessdrills/ui/pages/lessons/lessons.routes') },
      {
        path: 'preferences',
        title: 'Preferences',
        loadComponent: () => import('@chessdrills/ui/pages/preferences/preferences-page'),
      },
      {
        path: 'libraries',
        title: 'Games and positions',
        loadComponent: () => import('./libraries/libraries-page').then((file) => file.LibrariesPage),
      },
      { path: 'backup', title: 'Export and import', loadComponent: () => import('./backup/backup-page') },
      { path: 'account', title: 'Account', loadComponent: () => import('./site/account-page') },
      { path: '**', title: 'Page not found', component: NotFoundPage },
    ],
  },
];
