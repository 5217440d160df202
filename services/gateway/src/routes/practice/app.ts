import {
  AppKey,
  AppRegistration,
  AppSignIn,
  AppSummary,
  Library,
  Pace,
  PaceQuery,
  UploadPass,
} from '@chessdrills/contracts/http';
import { present } from '@chessdrills/contracts/present';
import type { List } from '@chessdrills/contracts/ranking';
import { Refusal } from '@chessdrills/runtime';
import type { FastifyRequest } from 'fastify';
import { libraryBody } from '../libraries/bodies';
import { LibraryParams } from '../libraries/shelves';
import { uploadRoutes } from '../libraries/uploads';
import { addRoute } from '../openings/repertoires';
import { addFileRoute } from '../openings/uploads';
import { standingBody } from '../rankings';
import { FAILS, type Api, type Backend } from '../route';
import { resultRoutes } from './results';

const tags = ['Practice app'];
const WITH_KEY = { tags, security: [{ appKey: [] }] };
const WITH_PASS = { tags, security: [{ uploadPass: [] }] };

function bearerOf({ headers }: FastifyRequest): string {
  const [, bearer] = /^Bearer ([\w.-]{1,1024})$/.exec(headers.authorization ?? '') ?? [];
  if (!bearer) throw new Refusal('UNAUTHENTICATED', 'NOT_SIGNED_IN', 'This needs the practice app’s key, or its pass.');
  return bearer;
}

/** What the practice app calls. It runs from any origin, so none of these reads or sets a cookie. */
export function appRoutes(api: Api, backend: Backend): void {
  const { clients, sessions } = backend;

  for (const [path, join, summary] of [
    ['/accounts', true, 'Make an account, unless this name and password have one, and get a key'],
    ['/keys', false, 'Get a key for an account that you have'],
  ] as const) {
    api.post(
      path,
      { schema: { tags, summary, body: AppRegistration, response: { 201: AppKey, ...FAILS } } },
      async ({ body: { copy, ...credentials }, ip: address }, reply) => {
        const { secret } = await clients.apps.registerApp({ credentials, address, join, copy });
        return reply.status(201).send({ key: secret });
      },
    );
  }

  api.get(
    '/summary',
    { schema: { ...WITH_KEY, summary: 'Your name, record and rank', response: { 200: AppSummary, ...FAILS } } },
    async (request) => {
      const { token, playerId } = await clients.keys.exchangeKey({ secret: bearerOf(request), scope: 'SCOPE_APP' });
      await sessions.count(request, playerId);
      async function standingOn(list: List) {
        const { rules, total, own } = await clients.ranking.getRanking({ list, pageSize: 1 }, { token });
        return { rules: present(rules), total, own: standingBody(present(own)) };
      }
      const [{ names }, { membership }, { answers }, normal, blitz, inPlay] = await Promise.all([
        clients.account.getNames({ playerIds: [playerId] }),
        clients.billing.getMembership({}, { token }),
        clients.progress.getProgress({}, { token }),
        standingOn('LIST_NORMAL'),
        standingOn('LIST_BLITZ'),
        clients.analysis.getRevision({}).catch(() => undefined),
      ]);
      return {
        id: playerId,
        username: names[playerId]?.username ?? '',
        member: Boolean(membership),
        answers,
        lists: { normal, blitz },
        retired: inPlay?.retiredFens,
      };
    },
  );

  api.post(
    '/sign-ins',
    {
      schema: {
        ...WITH_KEY,
        summary: 'Get a short-lived pass to upload with. The third wrong password in a row revokes the key',
        body: AppSignIn,
        response: { 200: UploadPass, ...FAILS },
      },
    },
    async (request) => {
      const proof = { secret: bearerOf(request), password: request.body.password, address: request.ip };
      const { token, lifetimeMillis } = await clients.apps.signInApp(proof);
      return { pass: token, lifetimeMillis };
    },
  );

  api.get(
    '/pace',
    { schema: { tags, summary: 'Where a pace would rank', querystring: PaceQuery, response: { 200: Pace, ...FAILS } } },
    async (request) => present((await clients.ranking.getPace(request.query)).place),
  );

  // No other route takes a pass, and no other token leaves the gateway.
  const withPass = {
    common: WITH_PASS,
    caller: (request: FastifyRequest) => sessions.byPass(request, bearerOf(request)),
  };
  resultRoutes(api, backend, { path: '/results', ...withPass });
  uploadRoutes(api, backend, { path: '/libraries', shelf: 'SHELF_OWN', ...withPass });
  api.get(
    '/libraries/:id',
    {
      schema: {
        ...WITH_PASS,
        summary: 'How an upload of games is going',
        params: LibraryParams,
        response: { 200: Library, ...FAILS },
      },
    },
    async (request) => {
      const named = { shelf: 'SHELF_OWN', libraryId: request.params.id } as const;
      return libraryBody((await clients.libraries.getLibrary(named, await withPass.caller(request))).library);
    },
  );

  addRoute(api, backend, { path: '/openings/repertoires', ...withPass });
  addFileRoute(api, backend, { path: '/openings/uploads', ...withPass });
}
