import type { Routes } from '@angular/router';
import { analystsToReplay } from './shell/analysts-to-replay';
import { ConsoleShell } from './shell/console-shell';

export default [
  {
    path: '',
    component: ConsoleShell,
    canActivateChild: [analystsToReplay],
    children: [
      { path: '', pathMatch: 'full', title: 'Console', loadComponent: () => import('./overview/overview-page') },
      {
        path: 'members/:id',
        title: 'Member',
        loadComponent: () => import('./members/member-page'),
        children: [
          { path: '', pathMatch: 'full', redirectTo: 'account' },
          { path: 'account', title: 'Member’s account', loadComponent: () => import('./members/account-tab') },
          { path: 'membership', title: 'Membership', loadComponent: () => import('./billing/member-billing-tab') },
          { path: 'record', title: "Member's record", loadComponent: () => import('./record/member-record-tab') },
          { path: 'timeline', title: 'Timeline', loadComponent: () => import('./timeline/timeline-tab') },
        ],
      },
      { path: 'members', title: 'Members', loadComponent: () => import('./members/members-page') },
      { path: 'replay', loadChildren: () => import('./replay/replay.routes') },
      { path: 'flags', title: 'Flagged records', loadComponent: () => import('./flags/flags-page') },
      { path: 'rules', title: 'List rules', loadComponent: () => import('./rules/rules-page') },
      { path: 'libraries', loadChildren: () => import('./libraries/libraries.routes') },
      { path: 'reports', loadChildren: () => import('./reports/reports.routes') },
      { path: 'billing', title: 'Billing', loadComponent: () => import('./billing/billing-page') },
      { path: 'policies', loadChildren: () => import('./policies/policies.routes') },
      { path: 'about', title: 'About page', loadComponent: () => import('./about/photograph-page') },
      { path: 'audit', title: 'Audit log', loadComponent: () => import('./audit/audit-page') },
    ],
  },
] satisfies Routes;
