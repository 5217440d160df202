import type { Routes } from '@angular/router';
import { POLICY_NAMES, POLICY_TITLES } from '@chessdrills/ui/policies/policy-titles';
import { PolicyPage } from './policy-page';

export default [
  { path: '', pathMatch: 'full', redirectTo: 'terms' },
  ...POLICY_NAMES.map((name) => ({ path: name, title: POLICY_TITLES[name], component: PolicyPage, data: { name } })),
] satisfies Routes;
