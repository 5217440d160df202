import type * as proto from '@chessdrills/contracts/account';
import { Credentials, FirstOperator, Link, Preferences, PreferencesChange, Session } from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import { ORIENTATION, THEME } from '@chessdrills/contracts/spellings';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { once } from '../changes';
import { unlessSignedOut } from '../sessions';
import { accountBody, preferencesBody, visitorOf } from './account-bodies';
import { FAILS, SIGNED_IN, type Api, type Backend } from './route';

export function accountRoutes(api: Api, { clients, sessions }: Backend): void {
  const tags = ['Accounts'];
  const opened = { 201: Session, ...FAILS };

  function open(reply: FastifyReply, { account, session }: proto.SignInResponse): Session {
    sessions.begin(reply.status(201), session);
    return { account: accountBody(present(account)) };
  }

  api.post(
    '/accounts',
    { schema: { tags, summary: 'Make an account, and get a session cookie', body: Credentials, response: opened } },
    async (request, reply) =>
      open(reply, await clients.account.signUp({ credentials: request.body, ...visitorOf(request) }, once(request))),
  );

  api.post(
    '/accounts/operator',
    {
      schema: {
        tags,
        summary: 'Make the first operator, by the link printed at start',
        body: FirstOperator,
        response: opened,
      },
    },
    async (request, reply) => {
      const { token, ...credentials } = request.body;
      return open(
        reply,
        await clients.account.signUp({ credentials, operatorToken: token, ...visitorOf(request) }, once(request)),
      );
    },
  );

  api.post(
    '/sessions',
    { schema: { tags, summary: 'Sign in, and get a session cookie', body: Credentials, response: opened } },
    async (request, reply) =>
      open(
        reply,
        await clients.account.signIn(
          { proof: { $case: 'credentials', value: request.body }, ...visitorOf(request) },
          once(request),
        ),
      ),
  );

  api.post(
    '/sessions/link',
    { schema: { tags, summary: 'Sign in by a one-time link', body: Link, response: opened } },
    async (request, reply) =>
      open(
        reply,
        await clients.account.signIn(
          {
            proof: { $case: 'linkToken', value: request.body.token },
            ...visitorOf(request),
          },
          once(request),
        ),
      ),
  );

  api.get(
    '/sessions/current',
    { schema: { tags, summary: 'Who is signed in', response: { 200: Session, ...FAILS } } },
    async (request) => {
      const { token } = await sessions.optional(request);
      if (!token) return { account: null };
      // The account may have been deleted through another gateway, since its token was cached.
      const found = await clients.account.getAccount({}, { token }).catch(unlessSignedOut);
      return { account: found ? accountBody(present(found.account)) : null };
    },
  );

  api.delete(
    '/sessions/current',
    {
      config: { repeatable: true },
      schema: { tags, summary: 'Sign out', response: { 204: z.null().describe('Signed out'), ...FAILS } },
    },
    async (request, reply) => {
      await sessions.end(request, reply);
      return reply.status(204).send(null);
    },
  );

  api.patch(
    '/preferences',
    {
      schema: {
        tags,
        summary: 'Change some preferences',
        security: SIGNED_IN,
        body: PreferencesChange,
        response: { 200: Preferences, ...FAILS },
      },
    },
    async (request) => {
      const { theme, orientation, lessonsSeen, ...rest } = request.body;
      const change = {
        ...rest,
        theme: theme && THEME.value(theme),
        orientation: orientation && ORIENTATION.value(orientation),
        lessonsSeen: lessonsSeen && { ids: lessonsSeen },
      };
      const { preferences } = await clients.account.updatePreferences(
        { preferences: change },
        await sessions.required(request),
      );
      return preferencesBody(present(preferences));
    },
  );
}
