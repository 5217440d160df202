import { prefixed } from '@chessdrills/contracts/http/route';
import { present } from '@chessdrills/contracts/present';
import type { List } from '@chessdrills/contracts/ranking';
import type { Call, Handlers } from '../handler';
import { libraryBody } from '../libraries/bodies';
import { uploadHandlers } from '../libraries/uploads';
import { addRepertoire } from '../openings/repertoires';
import { uploadRepertoire } from '../openings/uploads';
import { standingBody } from '../rankings';
import { uploadResults } from './results';

async function register({ clients, body: { copy, ...credentials }, request }: Call<'POST /app/keys'>, join: boolean) {
  const { secret } = await clients.apps.registerApp({ credentials, address: request.ip, join, copy });
  return { key: secret };
}

export const practiceAppHandlers = {
  'POST /app/accounts': (call) => register(call, true),
  'POST /app/keys': (call) => register(call, false),

  'GET /app/summary': async ({ clients, sessions, caller: secret, request }) => {
    const { token, playerId } = await clients.keys.exchangeKey({ secret, scope: 'SCOPE_APP' });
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

  'POST /app/sign-ins': async ({ clients, caller: secret, body: { password }, request }) => {
    const { token, lifetimeMillis } = await clients.apps.signInApp({ secret, password, address: request.ip });
    return { pass: token, lifetimeMillis };
  },

  'GET /app/pace': ({ clients, query }) => clients.ranking.getPace(query),

  'POST /app/results': uploadResults,
  ...prefixed('/app', uploadHandlers('LIBRARY_SCOPE_OWN')),
  'GET /app/libraries/:id': async ({ clients, caller, params }) =>
    libraryBody(
      (await clients.libraries.getLibrary({ scope: 'LIBRARY_SCOPE_OWN', libraryId: params.id }, caller)).library,
    ),
  'POST /app/openings/repertoires': addRepertoire,
  'POST /app/openings/uploads': uploadRepertoire,
} satisfies Handlers;
