import type { Preferences } from '@chessdrills/drills';
import { eventsTable, jobsTable, logStateTable, receiptsTable } from '@chessdrills/runtime';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgSchema, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { AccountEvent } from './domain/events';
import type { Scope } from './domain/keys';
import type { MailKind } from './domain/mail';
import type { Role } from './domain/roles';

const schema = pgSchema('account');
const time = (name: string) => timestamp(name, { withTimezone: true }).notNull();

export const events = eventsTable(schema);
export const logState = logStateTable(schema);
export const receipts = receiptsTable(schema);
export const jobs = jobsTable(schema);

export const accounts = schema.table(
  'accounts',
  {
    id: uuid('id').primaryKey(),
    username: text('username').notNull(),
    nameKey: text('name_key').notNull().unique(),
    /** Null for a simulated player, who signs in only by link. */
    passwordHash: text('password_hash'),
    roles: text('roles').array().$type<Role[]>().notNull(),
    simulated: boolean('simulated').notNull(),
    /** Only what the player has changed. */
    preferences: jsonb('preferences').$type<Partial<Preferences>>().notNull(),
    createdAt: time('created_at'),
    suspended: boolean('suspended').notNull().default(false),
    /** Not unique, so that setting one never shows whether another account has it. */
    email: text('email'),
    emailConfirmed: boolean('email_confirmed').notNull().default(false),
    /** Every weekly mail carries it, so it is kept whole and never changes. All that it can do is stop them. */
    unsubscribeToken: uuid('unsubscribe_token').notNull().defaultRandom().unique(),
    /** Where the account's stream stands, pending events included. */
    version: integer('version').notNull().default(0),
    publishedVersion: integer('published_version').notNull().default(0),
    lastEventAt: time('last_event_at').defaultNow(),
  },
  (table) => [index('accounts_email_index').on(sql`lower(${table.email})`), index().on(table.createdAt)],
);
export type AccountRow = typeof accounts.$inferSelect;

const accountId = () => uuid('account_id').references(() => accounts.id, { onDelete: 'cascade' });

export const sessions = schema.table(
  'sessions',
  {
    tokenHash: text('token_hash').primaryKey(),
    id: uuid('id').notNull().defaultRandom(),
    accountId: accountId().notNull(),
    device: text('device').notNull().default(''),
    createdAt: time('created_at'),
    lastUsedAt: time('last_used_at').defaultNow(),
    expiresAt: time('expires_at'),
  },
  (table) => [index().on(table.accountId)],
);
export type SessionRow = typeof sessions.$inferSelect;

export const apiKeys = schema.table(
  'api_keys',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    accountId: accountId().notNull(),
    secretHash: text('secret_hash').notNull().unique(),
    /** The secret's last characters. */
    ending: text('ending').notNull(),
    name: text('name').notNull(),
    scopes: text('scopes').array().$type<Scope[]>().notNull(),
    createdAt: time('created_at'),
    lastUsedAt: timestamp('last_used_at', { withTimezone: true }),
    /** An expired key stays until it is revoked, so that its owner can see why a script stopped. */
    expiresAt: timestamp('expires_at', { withTimezone: true }),
    /** Wrong passwords in a row, given with a practice app's key. */
    failedSignIns: integer('failed_sign_ins').notNull().default(0),
  },
  (table) => [index().on(table.accountId)],
);
export type KeyRow = typeof apiKeys.$inferSelect;

export type LinkPurpose = 'first-operator' | 'sign-in' | 'reset-password' | 'confirm-email';

export const links = schema.table('links', {
  tokenHash: text('token_hash').primaryKey(),
  purpose: text('purpose').$type<LinkPurpose>().notNull(),
  accountId: accountId(),
  /** Where it was mailed. It works only while the account has that address. */
  email: text('email'),
  expiresAt: time('expires_at'),
});

/** Mail that is still to be sent. Its link is made as it goes out, so that no secret waits here. */
export const outbox = schema.table('outbox', {
  id: uuid('id').primaryKey().defaultRandom(),
  accountId: accountId().notNull(),
  kind: text('kind').$type<MailKind>().notNull(),
  email: text('email').notNull(),
  tries: integer('tries').notNull().default(0),
  expiresAt: time('expires_at'),
});
export type OutboxRow = typeof outbox.$inferSelect;

/** When an account's next weekly mail is due. A row outlives a subscription, so that a new one brings no mail sooner. */
export const weeklyMails = schema.table(
  'weekly_mails',
  {
    accountId: accountId().primaryKey(),
    dueAt: time('due_at'),
    tries: integer('tries').notNull(),
  },
  (table) => [index().on(table.dueAt)],
);

/** Events that were committed with a change to a record, and are not yet known to be in the log. */
export const pendingEvents = schema.table(
  'pending_events',
  {
    accountId: uuid('account_id').notNull(),
    version: integer('version').notNull(),
    previousPublished: integer('previous_published').notNull().default(0),
    id: uuid('id').notNull(),
    event: jsonb('event').$type<AccountEvent>().notNull(),
    time: time('time'),
    requestId: text('request_id'),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.version] })],
);

export const attempts = schema.table('attempts', {
  keyHash: text('key_hash').primaryKey(),
  count: integer('count').notNull(),
  expiresAt: time('expires_at'),
});

export const signingKeys = schema.table('signing_keys', {
  purpose: text('purpose').primaryKey(),
  privateKey: text('private_key').notNull(),
});

/** What operators did. It outlives the accounts that it names. */
export const auditEntries = schema.table(
  'audit_entries',
  {
    id: integer('id').primaryKey().generatedByDefaultAsIdentity(),
    time: time('time'),
    /** Null for a command that was run on the server. */
    operatorId: uuid('operator_id'),
    kind: text('kind').notNull(),
    summary: text('summary').notNull(),
    playerId: uuid('player_id'),
    reason: text('reason').notNull(),
    confirmed: boolean('confirmed').notNull(),
    requestId: text('request_id'),
  },
  (table) => [index().on(table.playerId)],
);

/** The About page's. It has one row at most. */
export const photograph = schema.table('photograph', {
  only: boolean('only_row').primaryKey().default(true),
  description: text('description').notNull(),
  type: text('type').notNull(),
  version: uuid('version').notNull(),
  base64: text('base64').notNull(),
});
