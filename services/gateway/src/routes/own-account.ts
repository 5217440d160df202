import { sessionOf } from '../sessions';
import { sessionBody } from './account-bodies';
import type { Handlers } from './handler';

export const ownAccountHandlers = {
  'PUT /account/password': async ({ clients, sessions, caller, body, request }) => {
    const change = { ...body, session: sessionOf(request) };
    await sessions.revoking(caller.playerId, clients.account.changePassword(change, caller));
  },

  'GET /account/sessions': async ({ clients, caller, request }) => {
    const own = await clients.account.listSessions({ session: sessionOf(request) }, caller);
    return { sessions: own.sessions.map(sessionBody), currentId: own.currentId };
  },

  'DELETE /account/sessions': async ({ clients, sessions, caller, request }) => {
    const which = { $case: 'allBut', value: sessionOf(request) } as const;
    await sessions.revoking(caller.playerId, clients.account.endSessions({ which }, caller));
  },

  'DELETE /account/sessions/:sessionId': async ({ clients, sessions, caller, params }) => {
    const which = { $case: 'sessionId', value: params.sessionId } as const;
    await sessions.revoking(caller.playerId, clients.account.endSessions({ which }, caller));
  },

  'PUT /account/email': ({ clients, caller, body, request }) =>
    clients.account.setEmail({ email: body.email ?? '', password: body.password, address: request.ip }, caller),

  'POST /account/email/link': ({ clients, caller, request }) =>
    clients.account.resendConfirmation({ address: request.ip }, caller),

  'POST /account/deletion': async ({ clients, sessions, caller, body, reply }) => {
    await sessions.revoking(caller.playerId, clients.account.deleteAccount(body, caller));
    sessions.clearCookie(reply);
  },
} satisfies Handlers;
