import * as z from 'zod';
import {
  Credentials,
  FirstOperator,
  Link,
  PasswordReset,
  Preferences,
  PreferencesChange,
  ResetLinkOwner,
  ResetMailRequest,
  ResetOptions,
  Session,
} from '..';
import type { Routes } from '../route';

const anyone = { tag: 'Accounts', access: 'anyone' } as const;

export const ACCOUNT_ROUTES = {
  'POST /accounts': {
    ...anyone,
    summary: 'Make an account, and get a session cookie',
    body: Credentials,
    status: 201,
    response: Session,
    touches: 'everything',
  },
  'POST /accounts/operator': {
    ...anyone,
    summary: 'Make the first operator, by the link printed at start',
    body: FirstOperator,
    status: 201,
    response: Session,
    touches: 'everything',
  },
  'POST /sessions': {
    ...anyone,
    summary: 'Sign in, and get a session cookie',
    body: Credentials,
    status: 201,
    response: Session,
    touches: 'everything',
  },
  'POST /sessions/link': {
    ...anyone,
    summary: 'Sign in by a one-time link',
    body: Link,
    status: 201,
    response: Session,
    touches: 'everything',
  },
  'GET /sessions/current': {
    ...anyone,
    summary: 'Who is signed in',
    response: Session,
    reads: ['accounts', 'preferences'],
  },
  'DELETE /sessions/current': {
    ...anyone,
    summary: 'Sign out',
    status: 204,
    response: z.null().describe('Signed out'),
    repeatable: true,
    // The app is loaded afresh after it, and a query made meanwhile would only be refused.
    touches: [],
  },
  'PATCH /preferences': {
    tag: 'Accounts',
    summary: 'Change some preferences',
    access: 'session',
    body: PreferencesChange,
    response: Preferences,
    touches: ['preferences'],
  },
  'GET /password-reset': {
    ...anyone,
    summary: 'How a forgotten password can be reset',
    response: ResetOptions,
    reads: [],
  },
  'POST /password-reset/mail': {
    ...anyone,
    summary: 'Mail a reset link, if there is a confirmed address',
    body: ResetMailRequest,
    touches: [],
  },
  'POST /password-reset/check': {
    ...anyone,
    summary: 'Whose a reset link is',
    body: Link,
    response: ResetLinkOwner,
    touches: [],
  },
  'POST /password-reset': {
    ...anyone,
    summary: 'Set a password by a link, and get a session cookie',
    body: PasswordReset,
    status: 201,
    response: Session,
    touches: 'everything',
  },
  'POST /email-confirmation': {
    ...anyone,
    summary: 'Confirm an e-mail address by its link',
    body: Link,
    touches: ['accounts'],
  },
} satisfies Routes;
