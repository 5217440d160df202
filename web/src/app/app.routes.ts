import type { Routes } from '@angular/router';
import { signedIn, signedOut, tabSettled } from '@chessdrills/ui/session/guards';
import { NotFoundPage } from '@chessdrills/ui/shell/not-found-page';

export const routes: Routes = [
  { path: '', pathMatch: 'full', canActivate: [signedOut], loadChildren: () => import('./front/front.routes') },
  { path: 'home', canActivate: [signedIn], loadChildren: () => import('./home/home.routes') },
  { path: 'drill', canActivate: [signedIn], loadChildren: () => import('@chessdrills/ui/pages/drill/drill.routes') },
  {
    path: 'openings',
    canActivate: [signedIn],
    loadChildren: () => import('@chessdrills/ui/pages/openings/openings.routes'),
  },
  {
    path: 'progress',
    canActivate: [signedIn],
    loadChildren: () => import('@chessdrills/ui/pages/progress/progress.routes'),
  },
  { path: 'board', canMatch: [tabSettled], loadChildren: () => import('@chessdrills/ui/pages/board/board.routes') },
  { path: 'lessons', loadChildren: () => import('@chessdrills/ui/pages/lessons/lessons.routes') },
  { path: 'rankings', loadChildren: () => import('./rankings/rankings.routes') },
  { path: 'membership', canActivate: [signedIn], loadChildren: () => import('./membership/membership.routes') },
  {
    path: 'preferences',
    title: 'Preferences',
    canActivate: [signedIn],
    loadComponent: () =>
      import('@chessdrills/ui/pages/preferences/preferences-page').then((file) => file.PreferencesPage),
  },
  { path: 'account', canActivate: [signedIn], loadChildren: () => import('./own-account/own-account.routes') },
  { path: 'libraries', canActivate: [signedIn], loadChildren: () => import('./libraries/libraries.routes') },
  { path: 'keys', canActivate: [signedIn], loadChildren: () => import('./keys/keys.routes') },
  { path: 'developers', loadChildren: () => import('./developers/developers.routes') },
  { path: 'about', title: 'About', loadComponent: () => import('./about/about-page').then((file) => file.AboutPage) },
  { path: 'policies', loadChildren: () => import('./policies/policies.routes') },
  { path: 'console', canActivate: [signedIn], loadChildren: () => import('@chessdrills/console') },
  { path: '', loadChildren: () => import('./account/account.routes') },
  { path: '**', title: 'Page not found', component: NotFoundPage },
];
