import type * as proto from '@chessdrills/contracts/account';
import type { NewAccount, Session } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { ORIENTATION, THEME } from '@chessdrills/contracts/spellings';
import { once } from '../changes';
import { unlessSignedOut } from '../sessions';
import { accountBody, preferencesBody, visitorOf } from './account-bodies';
import type { Call, Handlers } from './handler';

function open(
  { sessions, reply }: Call<'POST /sessions' | 'POST /sessions/link'>,
  { account, session }: proto.SignInResponse,
): Session {
  sessions.begin(reply, session);
  return { account: accountBody(present(account)) };
}

async function signUp(call: Call<'POST /accounts'>, { email, ...credentials }: NewAccount, operatorToken?: string) {
  const { clients, request } = call;
  const wanted = { credentials, email, operatorToken, ...visitorOf(request) };
  return open(call, await clients.account.signUp(wanted, once(request)));
}

async function signIn(call: Call<'POST /sessions' | 'POST /sessions/link'>, proof: proto.SignInRequest['proof']) {
  const { clients, request } = call;
  return open(call, await clients.account.signIn({ proof, ...visitorOf(request) }, once(request)));
}

export const accountHandlers = {
  'POST /accounts': (call) => signUp(call, call.body),

  'POST /accounts/operator': (call) => {
    const { token, ...credentials } = call.body;
    return signUp(call, credentials, token);
  },

  'POST /sessions': (call) => signIn(call, { $case: 'credentials', value: call.body }),
  'POST /sessions/link': (call) => signIn(call, { $case: 'linkToken', value: call.body.token }),

  'GET /sessions/current': async ({ clients, sessions, request }) => {
    const { token } = await sessions.optional(request);
    if (!token) return { account: null };
    // The account may have been deleted through another gateway, since its token was cached.
    const found = await clients.account.getAccount({}, { token }).catch(unlessSignedOut);
    return { account: found ? accountBody(found) : null };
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
