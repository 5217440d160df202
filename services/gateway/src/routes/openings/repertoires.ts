import type { AddRepertoireRequest } from '@chessdrills/contracts/drill';
import type { NewRepertoire } from '@chessdrills/contracts/http';
import { asPgn } from '../downloads';
import type { Call, Handlers } from '../handler';
import { progressBody, repertoireBody } from './bodies';
import { uploadRepertoire } from './uploads';

function sourceIn(body: NewRepertoire): AddRepertoireRequest['source'] {
  if ('starter' in body) return { $case: 'starter', value: body.starter };
  return { $case: 'line', value: { moves: body.line, colour: body.colour, variations: body.variations } };
}

export async function addRepertoire({ clients, caller, body }: Call<'POST /openings/repertoires'>) {
  const chosen = { source: sourceIn(body), added: body.added?.map((moves) => ({ moves })) };
  return repertoireBody((await clients.repertoires.addRepertoire(chosen, caller)).repertoire);
}

export const repertoireHandlers = {
  'POST /openings/repertoires': addRepertoire,
  'POST /openings/uploads': uploadRepertoire,
  'PUT /openings/repertoires/:id/pgn': uploadRepertoire,

  'GET /openings/due': async ({ clients, caller }) =>
    progressBody((await clients.repertoires.listRepertoires({}, caller)).progress),

  'GET /openings/repertoires': async ({ clients, caller }) => {
    const { repertoires, progress } = await clients.repertoires.listRepertoires({}, caller);
    return { repertoires: repertoires.map(repertoireBody), progress: progressBody(progress) };
  },

  'PATCH /openings/repertoires/:id': async ({ clients, caller, params, body }) => {
    const renamed = await clients.repertoires.renameRepertoire({ repertoireId: params.id, ...body }, caller);
    return repertoireBody(renamed.repertoire);
  },

  'DELETE /openings/repertoires/:id': ({ clients, caller, params }) =>
    clients.repertoires.removeRepertoire({ repertoireId: params.id }, caller),

  'GET /openings/repertoires/:id/pgn': async ({ clients, caller, params, reply }) => {
    const { name, pgn } = await clients.repertoires.exportRepertoire({ repertoireId: params.id }, caller);
    return asPgn(reply, name, 'repertoire').send(pgn);
  },
} satisfies Handlers;
