import { present } from '@chessdrills/contracts/present';
import { once } from '../changes';
import { accountBody, visitorOf } from './account-bodies';
import type { Handlers } from './handler';

/** Resetting a password, confirming an address and unsubscribing. The link is the proof, so none needs a session. */
export const mailedLinkHandlers = {
  'GET /password-reset': ({ clients }) => clients.account.getResetOptions({}),

  'POST /password-reset/mail': ({ clients, body, request }) =>
    clients.account.mailResetLink({ ...body, address: request.ip }, once(request)),

  'POST /password-reset/check': ({ clients, body }) => clients.account.checkResetLink(body),

  'POST /password-reset': async ({ clients, sessions, body, request, reply }) => {
    const reset = await clients.account.resetPassword({ ...body, ...visitorOf(request) }, once(request));
    const account = accountBody(present(reset.account));
    sessions.forget(account.id);
    sessions.begin(reply, reset.session);
    return { account };
  },

  'POST /email-confirmation': ({ clients, body, request }) => clients.account.confirmEmail(body, once(request)),

  'POST /weekly-mail/unsubscribe': ({ clients, body }) => clients.account.unsubscribe(body),
} satisfies Handlers;
