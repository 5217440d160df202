import { EmailChange, OwnSessions, PasswordChange, PasswordProof, SessionParams } from '..';
import { DOWNLOAD, ZIP_FILE, type Routes } from '../route';

export const OWN_ACCOUNT_ROUTES = {
  'GET /account/export': {
    tag: 'Accounts',
    summary: 'Download all your data',
    access: 'session',
    file: ZIP_FILE,
    ...DOWNLOAD,
    reads: 'everything',
  },
  'PUT /account/password': {
    tag: 'Your account',
    summary: 'Change your password, and end your other sessions',
    access: 'session',
    body: PasswordChange,
    touches: ['accounts'],
  },
  'GET /account/sessions': {
    tag: 'Your account',
    summary: 'Where you are signed in',
    access: 'session',
    response: OwnSessions,
    reads: ['accounts'],
  },
  'DELETE /account/sessions': {
    tag: 'Your account',
    summary: 'End your other sessions',
    access: 'session',
    touches: ['accounts'],
  },
  'DELETE /account/sessions/:sessionId': {
    tag: 'Your account',
    summary: 'End one of your sessions',
    access: 'session',
    params: SessionParams,
    touches: ['accounts'],
  },
  'PUT /account/email': {
    tag: 'Your account',
    summary: 'Set or remove your e-mail address',
    access: 'session',
    body: EmailChange,
    touches: ['accounts'],
  },
  'POST /account/email/link': {
    tag: 'Your account',
    summary: 'Have another link mailed to your unconfirmed address',
    access: 'session',
    touches: ['accounts'],
  },
  'POST /account/deletion': {
    tag: 'Your account',
    summary: 'Delete your account, for ever',
    access: 'session',
    body: PasswordProof,
    touches: 'everything',
  },
} satisfies Routes;
