import type { Routes } from '@angular/router';
import { signedIn, signedOut, tabSettled } from '@chessdrills/ui/session/guards';
import { NotFoundPage } from '@chessdrills/ui/shell/not-found-page';

export const routes: Routes = [
  { path: '', pathMatch: 'full', canActivate: [signedOut], loadComponent: () => import('./front/front-page') },
  { path: 'home', canActivate: [signedIn], title: 'Home', loadComponent: () => import('./home/home-page') },
  { path: 'drill', canActivate: [signedIn], loadChildren: () => import('@chessdrills/ui/pages/drill/drill.routes') },
  { path: 'games', canActivate: [signedIn], loadChildren: () => import('@chessdrills/ui/pages/games/games.routes') },
  {
    path: 'openings',
    canActivate: [signedIn],
    loadChildren: () => import('@chessdrills/ui/pages/openings/openings.routes'),
  },
  {
    path: 'progress',
    canActivate: [signedIn],
    title: 'Progress',
    loadComponent: () => import('@chessdrills/ui/pages/progress/progress-page'),
  },
  { path: 'board', canMatch: [tabSettled], loadChildren: () => import('@chessdrills/ui/pages/board/board.routes') },
  { path: 'lessons', loadChildren: () => import('@chessdrills/ui/pages/lessons/lessons.routes') },
  { path: 'rankings', loadChildren: () => import('./rankings/rankings.routes') },
  { path: 'membership', canActivate: [signedIn], loadChildren: () => import('./membership/membership.routes') },
  {
    path: 'preferences',
    title: 'Preferences',
    canActivate: [signedIn],
    loadComponent: () => import('@chessdrills/ui/pages/preferences/preferences-page'),
  },
  {
    path: 'account',
    canActivate: [signedIn],
    title: 'Account',
    loadComponent: () => import('./own-account/account-page'),
  },
  { path: 'libraries', canActivate: [signedIn], loadChildren: () => import('./libraries/libraries.routes') },
  { path: 'keys', canActivate: [signedIn], title: 'API keys', loadComponent: () => import('./keys/keys-page') },
  { path: 'developers', title: 'For developers', loadComponent: () => import('./developers/developers-page') },
  { path: 'about', title: 'About', loadComponent: () => import('./about/about-page') },
  { path: 'policies', loadChildren: () => import('./policies/policies.routes') },
  { path: 'console', canActivate: [signedIn], loadChildren: () => import('@chessdrills/console') },
  { path: '', loadChildren: () => import('./account/account.routes') },
  { path: '**', title: 'Page not found', component: NotFoundPage },
];
