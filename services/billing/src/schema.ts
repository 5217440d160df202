import {
  checkpointsTable,
  erasuresTable,
  eventsTable,
  logStateTable,
  parkedTable,
  progressTable,
  receiptsTable,
} from '@chessdrills/runtime';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Notice, Payment, Subscription } from './domain/facts';
import type { PaidPlan, Plan } from './domain/plans';

const schema = pgSchema('billing');
const millis = (name: string) => bigint(name, { mode: 'number' });
/** By the database's clock, which all replicas share. */
const databaseTime = (name: string) => timestamp(name, { withTimezone: true }).notNull().defaultNow();

export const events = eventsTable(schema);
export const logState = logStateTable(schema);
export const receipts = receiptsTable(schema);
export const progress = progressTable(schema);
export const parked = parkedTable(schema);
export const checkpoints = checkpointsTable(schema);
export const erasures = erasuresTable(schema);

/** A view: each stretch of time for which a membership stood unchanged. */
export const spells = schema.table(
  'spells',
  {
    playerId: uuid('player_id').notNull(),
    version: integer('version').notNull(),
    plan: text('plan').$type<Plan>().notNull(),
    since: millis('since').notNull(),
    until: millis('until'),
    /** When one of its sources ends. This and `free` are set only on a player's latest. */
    reviewAt: millis('review_at'),
    free: text('free').$type<'endless' | 'ending'>(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.version] }),
    index().on(table.reviewAt),
    index().on(table.free),
  ],
);

/** A view: the subscriptions that have not ended. */
export const subscriptions = schema.table('subscriptions', {
  id: text('id').primaryKey(),
  playerId: uuid('player_id').notNull(),
  plan: text('plan').$type<PaidPlan>().notNull(),
  cents: integer('cents').notNull(),
  status: text('status').$type<Subscription['status']>().notNull(),
  renews: boolean('renews').notNull(),
});

/** A view: every payment, as it now stands. */
export const payments = schema.table(
  'payments',
  {
    id: text('id').primaryKey(),
    playerId: uuid('player_id').notNull(),
    plan: text('plan').$type<PaidPlan>().notNull(),
    cents: integer('cents').notNull(),
    refundedCents: integer('refunded_cents').notNull(),
    status: text('status').$type<Payment['status']>().notNull(),
    time: millis('time').notNull(),
  },
  (table) => [index().on(table.time)],
);

/** Players who have dealt with Stripe: who holds the lease to act for them, and when Stripe is next asked. */
export const payers = schema.table(
  'payers',
  {
    playerId: uuid('player_id').primaryKey(),
    leaseHolder: uuid('lease_holder'),
    leaseEnd: databaseTime('lease_end'),
    dueAt: millis('due_at').notNull(),
    failures: integer('failures').notNull().default(0),
    failure: text('failure'),
  },
  (table) => [index().on(table.dueAt)],
);

/** Stripe's customers. A player has one, unless a restore or a change of key made another. */
export const customers = schema.table(
  'customers',
  {
    id: text('id').primaryKey(),
    playerId: uuid('player_id').notNull(),
    email: text('email'),
    /** `missing`: Stripe does not have it. `stray`: this site has no such account. */
    status: text('status').$type<'present' | 'missing' | 'stray'>().notNull().default('present'),
    /** As of the last look at Stripe. */
    notices: jsonb('notices').$type<Notice[]>().notNull().default([]),
  },
  (table) => [index().on(table.playerId)],
);

/** Stripe's events, each stored before it is acknowledged. */
export const webhooks = schema.table(
  'webhooks',
  {
    id: text('id').primaryKey(),
    type: text('type').notNull(),
    customerId: text('customer_id'),
    /** Null once it proves to concern no account here. The row stays, so that a repeat is known. */
    payload: text('payload'),
    receivedAt: millis('received_at').notNull(),
    /** Reconciliation found it, and no webhook has brought it. */
    missed: boolean('missed').notNull(),
    /** Null once it is processed. */
    retryAt: timestamp('retry_at', { withTimezone: true }).defaultNow(),
    failures: integer('failures').notNull().default(0),
    failure: text('failure'),
  },
  (table) => [index().on(table.retryAt), index().on(table.customerId)],
);

export const policies = schema.table('policies', {
  name: text('name').$type<'terms' | 'privacy' | 'refunds' | 'contact'>().primaryKey(),
  text: text('text').notNull(),
  updatedAt: millis('updated_at').notNull(),
});
