import type * as proto from '@chessdrills/contracts/account';
import type { Session } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { ORIENTATION, THEME } from '@chessdrills/contracts/spellings';
import type { FastifyReply } from 'fastify';
import { once } from '../changes';
import { unlessSignedOut, type Sessions } from '../sessions';
import { accountBody, preferencesBody, visitorOf } from './account-bodies';
import type { Handlers } from './handler';

function open(sessions: Sessions, reply: FastifyReply, { account, session }: proto.SignInResponse): Session {
  sessions.begin(reply, session);
  return { account: accountBody(present(account)) };
}

export const accountHandlers = {
  'POST /accounts': async ({ clients, sessions, body, request, reply }) =>
    open(sessions, reply, await clients.account.signUp({ credentials: body, ...visitorOf(request) }, once(request))),

  'POST /accounts/operator': async ({ clients, sessions, body, request, reply }) => {
    const { token, ...credentials } = body;
    return open(
      sessions,
      reply,
      await clients.account.signUp({ credentials, operatorToken: token, ...visitorOf(request) }, once(request)),
    );
  },

  'POST /sessions': async ({ clients, sessions, body, request, reply }) =>
    open(
      sessions,
      reply,
      await clients.account.signIn(
        { proof: { $case: 'credentials', value: body }, ...visitorOf(request) },
        once(request),
      ),
    ),

  'POST /sessions/link': async ({ clients, sessions, body, request, reply }) =>
    open(
      sessions,
      reply,
      await clients.account.signIn(
        {
          proof: { $case: 'linkToken', value: body.token },
          ...visitorOf(request),
        },
        once(request),
      ),
    ),

  'GET /sessions/current': async ({ clients, sessions, request }) => {
    const { token } = await sessions.optional(request);
    if (!token) return { account: null };
    // The account may have been deleted through another gateway, since its token was cached.
    const found = await clients.account.getAccount({}, { token }).catch(unlessSignedOut);
    return { account: found ? accountBody(present(found.account)) : null };
  },

  'DELETE /sessions/current': async ({ sessions, request, reply }) => {
    await sessions.end(request, reply);
    return null;
  },

  'PATCH /preferences': async ({ clients, caller, body }) => {
    const { theme, orientation, lessonsSeen, ...rest } = body;
    const change = {
      ...rest,
      theme: theme && THEME.value(theme),
      orientation: orientation && ORIENTATION.value(orientation),
      lessonsSeen: lessonsSeen && { ids: lessonsSeen },
    };
    const { preferences } = await clients.account.updatePreferences({ preferences: change }, caller);
    return preferencesBody(present(preferences));
  },
} satisfies Handlers;
