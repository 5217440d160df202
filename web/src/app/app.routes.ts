import type { Routes } from '@angular/router';
import { ARTICLE_ROUTES } from '@chessdrills/content/article';
import { signedIn, signedOut, tabSettled } from '@chessdrills/ui/session/guards';
import { NotFoundPage } from '@chessdrills/ui/shell/not-found-page';
import { loadArticle } from './article/load-article';

const playSet = () => import('./play-set/play-set.routes');

export const routes: Routes = [
  {
    path: '',
    pathMatch: 'full',
    title: 'Board-vision training',
    canActivate: [signedOut],
    loadComponent: () => import('./front/front-page'),
  },
  // Before `drills` and `openings`, which need a sign-in.
  ...ARTICLE_ROUTES.map((route) => ({
    path: route.slice(1),
    resolve: { article: loadArticle },
    loadComponent: () => import('./article/article-page'),
  })),
  { path: 'home', canActivate: [signedIn], title: 'Home', loadComponent: () => import('./home/home-page') },
  {
    path: 'today',
    canActivate: [signedIn],
    title: 'Today',
    loadComponent: () => import('@chessdrills/ui/pages/today/today-page'),
  },
  {
    path: 'drills',
    canActivate: [signedIn],
    title: 'Drills',
    loadComponent: () => import('@chessdrills/ui/pages/drills/drills-page'),
  },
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
  { path: 'members/:name', title: 'Member', loadComponent: () => import('./rankings/member-page') },
  {
    path: 'record',
    canActivate: [signedIn],
    title: 'Ranked record',
    loadComponent: () => import('./record/record-page'),
  },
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
  { path: 'sets', canActivate: [signedIn], loadChildren: () => import('./sets/sets.routes') },
  { path: 'keys', canActivate: [signedIn], title: 'API keys', loadComponent: () => import('./keys/keys-page') },
  { path: 'apps', canActivate: [signedIn], title: 'Apps', loadComponent: () => import('./apps/apps-page') },
  { path: 'developers', loadChildren: () => import('./developers/developers.routes') },
  { path: 'about', title: 'About', loadComponent: () => import('./about/about-page') },
  { path: 'policies', loadChildren: () => import('./policies/policies.routes') },
  { path: 'daily', title: 'Daily challenge', data: { id: 'daily' }, canMatch: [tabSettled], loadChildren: playSet },
  // After `sets`, whose `new` is no id.
  { path: 'sets/:id', title: 'Set', canMatch: [tabSettled], loadChildren: playSet },
  { path: 'console', canActivate: [signedIn], loadChildren: () => import('@chessdrills/console') },
  { path: '', loadChildren: () => import('./account/account.routes') },
  { path: '**', title: 'Page not found', component: NotFoundPage },
];
