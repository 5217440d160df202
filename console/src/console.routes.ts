import type { Routes } from '@angular/router';
import { analystsToReplay } from './shell/analysts-to-replay';
import { ConsoleShell } from './shell/console-shell';

export default [
  {
    path: '',
    component: ConsoleShell,
    canActivateChild: [analystsToReplay],
    children: [
      { path: '', pathMatch: 'full', loadChildren: () => import('./overview/overview.routes') },
      {
        path: 'members/:id',
        title: 'Member',
        loadComponent: () => import('./members/member-page').then((file) => file.MemberPage),
        children: [
          { path: '', pathMatch: 'full', redirectTo: 'account' },
          { path: 'account', loadChildren: () => import('./members/member-account.routes') },
          { path: 'membership', loadChildren: () => import('./billing/member-billing.routes') },
          { path: 'record', loadChildren: () => import('./record/member-record.routes') },
          { path: 'timeline', loadChildren: () => import('./timeline/timeline.routes') },
        ],
      },
      { path: 'members', loadChildren: () => import('./members/members.routes') },
      { path: 'replay', loadChildren: () => import('./replay/replay.routes') },
      { path: 'flags', loadChildren: () => import('./flags/flags.routes') },
      { path: 'rules', loadChildren: () => import('./rules/rules.routes') },
      { path: 'libraries', loadChildren: () => import('./libraries/libraries.routes') },
      { path: 'reports', loadChildren: () => import('./reports/reports.routes') },
      { path: 'billing', loadChildren: () => import('./billing/billing.routes') },
      { path: 'policies', loadChildren: () => import('./policies/policies.routes') },
      {
        path: 'about',
        title: 'About page',
        loadComponent: () => import('./about/photograph-page').then((file) => file.PhotographPage),
      },
      { path: 'audit', loadChildren: () => import('./audit/audit.routes') },
    ],
  },
] satisfies Routes;
