// Every route under /api/v1. The apps import only its types, which keeps zod out of their bundles.
import type { z } from 'zod';
import { ABOUT_ROUTES } from './routes/about';
import { ACCOUNT_ROUTES } from './routes/accounts';
import { BILLING_ADMIN_ROUTES } from './routes/billing-admin';
import { BOARD_ROUTES } from './routes/board';
import { FAIR_PLAY_ROUTES } from './routes/fair-play';
import { KEY_ROUTES } from './routes/keys';
import { LIBRARY_ROUTES } from './routes/libraries';
import { MEMBER_ROUTES } from './routes/members';
import { MEMBERSHIP_ROUTES } from './routes/membership';
import { OPENING_ROUTES } from './routes/openings';
import { OPERATIONS_ROUTES } from './routes/operations';
import { OWN_ACCOUNT_ROUTES } from './routes/own-account';
import { POLICY_ROUTES } from './routes/policies';
import { PRACTICE_APP_ROUTES } from './routes/practice-app';
import { PROGRESS_ROUTES } from './routes/progress';
import { QUESTION_ROUTES } from './routes/questions';
import { RANKING_ROUTES } from './routes/rankings';
import { REPLAY_ROUTES } from './routes/replay';
import { REPORT_ROUTES } from './routes/reports';

type ParamNames<Key> = Key extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Key extends `${string}:${infer Name}`
    ? Name
    : never;

/** Fails to compile if a path names a parameter that its route's `params` lacks. */
const withParams = <Table>(
  table: Table & {
    [Key in keyof Table]: [ParamNames<Key>] extends [never]
      ? unknown
      : { params: { shape: Record<ParamNames<Key>, unknown> } };
  },
): Table => table;

export const ROUTES = withParams({
  ...ACCOUNT_ROUTES,
  ...OWN_ACCOUNT_ROUTES,
  ...MEMBERSHIP_ROUTES,
  ...POLICY_ROUTES,
  ...ABOUT_ROUTES,
  ...QUESTION_ROUTES,
  ...OPENING_ROUTES,
  ...PROGRESS_ROUTES,
  ...RANKING_ROUTES,
  ...BOARD_ROUTES,
  ...KEY_ROUTES,
  ...REPLAY_ROUTES,
  ...LIBRARY_ROUTES,
  ...REPORT_ROUTES,
  ...MEMBER_ROUTES,
  ...FAIR_PLAY_ROUTES,
  ...BILLING_ADMIN_ROUTES,
  ...OPERATIONS_ROUTES,
  ...PRACTICE_APP_ROUTES,
});

export type RouteTable = typeof ROUTES;
export type RouteKey = keyof RouteTable;

/** One of a route's schemas, once parsed. Undefined if the route has none. */
export type Parsed<Route, Field extends 'params' | 'query' | 'body' | 'response'> =
  Route extends Record<Field, infer Schema> ? z.output<Schema> : undefined;
