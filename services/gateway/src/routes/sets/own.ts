import type { SetDetails } from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { exportText } from '@chessdrills/contracts/replay-export';
import type { Clients } from '@chessdrills/runtime';
import { Readable } from 'node:stream';
import { makersOf, WHILE_DRAWING, withMaker, withPlayerNames } from '../../set-names';
import { dateOf } from '../dates';
import { asCsv } from '../downloads';
import type { Handlers } from '../handler';
import { CSV_COLUMNS, csvRows, detailsBody, resultsBody, sheetBody } from './bodies';

const named = async (clients: Clients, set: Promise<SetDetails>) => detailsBody(await withMaker(clients, await set));

export const ownSetHandlers = {
  'GET /sets': async ({ clients, caller }) => {
    const { made, played } = await clients.sets.listSets({}, caller);
    const name = await makersOf(clients, [made[0]?.set, ...played]);
    return {
      made: made.map(({ set, ...counts }) => ({ ...detailsBody(name(present(set))), ...counts })),
      played: played.map(name).map(detailsBody),
    };
  },

  'POST /sets': ({ clients, caller, body }) =>
    named(clients, clients.sets.createSet({ ...body, due: dateOf(body.due) }, { ...caller, ...WHILE_DRAWING })),

  'PATCH /sets/:id': ({ clients, caller, params: { id }, body: { title, due } }) =>
    named(clients, clients.sets.updateSet({ id, title, due: dateOf(due), clearDue: due === null }, caller)),

  'DELETE /sets/:id': ({ clients, caller, params }) => clients.sets.deleteSet(params, caller),

  'POST /sets/:id/parts': ({ clients, caller, params, body }) =>
    named(clients, clients.sets.addSetParts({ ...params, ...body }, { ...caller, ...WHILE_DRAWING })),

  'DELETE /sets/:id/questions/:number': ({ clients, caller, params }) =>
    named(clients, clients.sets.removeSetQuestion(params, caller)),

  'GET /sets/:id/sheet': async ({ clients, caller, params }) =>
    sheetBody((await clients.sets.getSetSheet(params, caller)).questions),

  'GET /sets/:id/results': async ({ clients, caller, params }) =>
    resultsBody(await withPlayerNames(clients, await clients.sets.getSetResults(params, caller))),

  'GET /sets/:id/results.csv': async ({ clients, caller, params, reply }) => {
    const results = await withPlayerNames(clients, await clients.sets.getSetResults(params, caller));
    const { questions } = await clients.sets.getSetSheet(params, caller);
    const { title } = await clients.sets.getSet(params, caller);
    const text = exportText('csv', CSV_COLUMNS, csvRows(results, questions));
    return asCsv(reply, title, 'results').send(Readable.from(text, { objectMode: false }));
  },
} satisfies Handlers;
