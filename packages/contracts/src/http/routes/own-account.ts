import { EmailChange, OwnSessions, PasswordChange, PasswordProof, SessionParams } from '..';
import { DOWNLOAD, ZIP_FILE, type Routes } from '../route';

const signedIn = { tag: 'Your account', access: 'session' } as const;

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
    ...signedIn,
    summary: 'Change your password, and end your other sessions',
    body: PasswordChange,
    touches: ['accounts'],
  },
  'GET /account/sessions': {
    ...signedIn,
    summary: 'Where you are signed in',
    response: OwnSessions,
    reads: ['accounts'],
  },
  'DELETE /account/sessions': { ...signedIn, summary: 'End your other sessions', touches: ['accounts'] },
  'DELETE /account/sessions/:sessionId': {
    ...signedIn,
    summary: 'End one of your sessions',
    params: SessionParams,
    touches: ['accounts'],
  },
  'PUT /account/email': {
    ...signedIn,
    summary: 'Set or remove your e-mail address',
    body: EmailChange,
    touches: ['accounts'],
  },
  'POST /account/email/link': {
    ...signedIn,
    summary: 'Have another link mailed to your unconfirmed address',
    touches: ['accounts'],
  },
  'POST /account/deletion': {
    ...signedIn,
    summary: 'Delete your account, for ever',
    body: PasswordProof,
    touches: 'everything',
  },
} satisfies Routes;
