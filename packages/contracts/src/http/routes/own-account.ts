import { EmailChange, OwnSessions, PasswordChange, PasswordProof, SessionParams } from '..';
import type { Routes } from '../route';

export const OWN_ACCOUNT_ROUTES = {
  'PUT /account/password': {
    access: 'session',
    scope: 'none',
    summary: 'Change your password, and end your other sessions',
    body: PasswordChange,
    touches: ['accounts'],
  },
  'GET /account/sessions': {
    access: 'session',
    scope: 'none',
    summary: 'Where you are signed in',
    response: OwnSessions,
    reads: ['accounts'],
  },
  'DELETE /account/sessions': {
    access: 'session',
    scope: 'none',
    summary: 'End your other sessions',
    touches: ['accounts'],
  },
  'DELETE /account/sessions/:sessionId': {
    access: 'session',
    scope: 'none',
    summary: 'End one of your sessions',
    params: SessionParams,
    touches: ['accounts'],
  },
  'PUT /account/email': {
    access: 'session',
    scope: 'none',
    summary: 'Set or remove your e-mail address',
    description:
      'A new address cannot reset the password until the link mailed to it is opened, within 24 hours. Several accounts may share an address.',
    body: EmailChange,
    touches: ['accounts'],
  },
  'POST /account/email/link': {
    access: 'session',
    scope: 'none',
    summary: 'Have another link mailed to your unconfirmed address',
    touches: ['accounts'],
  },
  'POST /account/deletion': {
    access: 'session',
    scope: 'none',
    summary: 'Delete your account, for ever',
    body: PasswordProof,
    touches: 'everything',
  },
} satisfies Routes;
