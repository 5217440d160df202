// Every route under /api/v1. The apps import only its types, which keeps zod out of their bundles.
import type { z } from 'zod';
import { ABOUT_ROUTES } from './routes/about';
import { ACCOUNT_ROUTES } from './routes/accounts';
import { BILLING_ADMIN_ROUTES } from './routes/billing-admin';
import { BOARD_ROUTES } from './routes/board';
import { CARD_ROUTES } from './routes/cards';
import { DEVELOPER_ROUTES } from './routes/developers';
import { FAIR_PLAY_ROUTES } from './routes/fair-play';
import { GAME_SOURCE_ROUTES } from './routes/game-sources';
import { KEY_ROUTES } from './routes/keys';
import { OWN_LIBRARY_ROUTES, SITE_LIBRARY_ROUTES } from './routes/libraries';
import { LICHESS_ROUTES } from './routes/lichess';
import { MEMBER_ROUTES } from './routes/members';
import { MEMBERSHIP_ROUTES } from './routes/membership';
import { MY_GAMES_ROUTES } from './routes/my-games';
import { OPENING_ROUTES } from './routes/openings';
import { OPERATIONS_ROUTES } from './routes/operations';
import { OWN_ACCOUNT_ROUTES } from './routes/own-account';
import { POLICY_ROUTES } from './routes/policies';
import { PRACTICE_APP_ROUTES } from './routes/practice-app';
import { PROGRESS_ROUTES } from './routes/progress';
import { QUESTION_ROUTES, RECORD_ROUTES } from './routes/questions';
import { RANKING_ROUTES } from './routes/rankings';
import { RATING_ROUTES } from './routes/ratings';
import { REPLAY_ROUTES } from './routes/replay';
import { REPORT_ROUTES } from './routes/reports';
import { SET_ROUTES } from './routes/sets';
import { TODAY_ROUTES } from './routes/today';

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

/** Puts routes under a heading of the OpenAPI document. */
function tagged<Table extends Record<string, object>>(tag: string, table: Table) {
  const entries = Object.entries(table).map(([key, route]) => [key, { ...route, tag }]);
  return Object.fromEntries(entries) as { [Key in keyof Table]: Table[Key] & { tag: string } };
}

export const ROUTES = withParams({
  ...tagged('Accounts', ACCOUNT_ROUTES),
  ...tagged('Your account', OWN_ACCOUNT_ROUTES),
  ...tagged('Membership', MEMBERSHIP_ROUTES),
  ...tagged('Policies', POLICY_ROUTES),
  ...tagged('About', ABOUT_ROUTES),
  ...tagged('Questions', QUESTION_ROUTES),
  ...tagged('Record', RECORD_ROUTES),
  ...tagged('Openings', OPENING_ROUTES),
  ...tagged('My games', MY_GAMES_ROUTES),
  ...tagged('My mistakes', CARD_ROUTES),
  ...tagged('My games', GAME_SOURCE_ROUTES),
  ...tagged('lichess', LICHESS_ROUTES),
  ...tagged('Progress', PROGRESS_ROUTES),
  ...tagged('Sets', SET_ROUTES),
  ...tagged('Ratings', RATING_ROUTES),
  ...tagged('Today', TODAY_ROUTES),
  ...tagged('Rankings', RANKING_ROUTES),
  ...tagged('Board', BOARD_ROUTES),
  ...tagged('API keys', KEY_ROUTES),
  ...tagged('Developers', DEVELOPER_ROUTES),
  ...tagged('Replay', REPLAY_ROUTES),
  ...tagged('Your libraries', OWN_LIBRARY_ROUTES),
  ...tagged("The site's libraries", SITE_LIBRARY_ROUTES),
  ...tagged('Reports', REPORT_ROUTES),
  ...tagged('Console: members', MEMBER_ROUTES),
  ...tagged('Fair play', FAIR_PLAY_ROUTES),
  ...tagged('Operators: billing', BILLING_ADMIN_ROUTES),
  ...tagged('Console', OPERATIONS_ROUTES),
  ...tagged('Practice app', PRACTICE_APP_ROUTES),
});

export type RouteTable = typeof ROUTES;
export type RouteKey = keyof RouteTable;

/** One of a route's schemas, once parsed. Undefined if the route has none. */
export type Parsed<Route, Field extends 'params' | 'query' | 'body' | 'response'> =
  Route extends Record<Field, infer Schema> ? z.output<Schema> : undefined;
