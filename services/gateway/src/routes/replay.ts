import { TABLE } from '@chessdrills/contracts/spellings';
import { dateOf } from './dates';
import { entryBody, parametersMessage, replayBody } from './replay-bodies';
import type { Handlers } from './handler';

export const replayHandlers = {
  'POST /replays': async ({ clients, caller, body }) =>
    replayBody(await clients.replay.startReplay({ parameters: parametersMessage(body) }, caller)),

  'GET /replays/:id': async ({ clients, caller, params, query }) =>
    replayBody(await clients.replay.getReplay({ ...params, ...query }, caller)),

  'POST /replays/:id/cancel': async ({ clients, caller, params }) =>
    replayBody(await clients.replay.cancelReplay(params, caller)),

  'GET /replays/:id/rows': async ({ clients, caller, params, query }) => {
    const asked = { ...params, ...query, table: TABLE.value(query.table) };
    const { rows, total, nextPageToken } = await clients.replay.listReplayRows(asked, caller);
    return {
      rows: rows.map(({ real = {}, whatIf = {}, ...row }) => ({ ...row, real, whatIf })),
      total,
      nextPageToken: nextPageToken || null,
    };
  },

  'GET /replay/members': ({ clients, caller, query }) => clients.members.searchNames(query, caller),

  'GET /replay/members/:id/history': async ({ clients, caller, params, query }) => {
    const asked = { ...query, playerId: params.id, moment: dateOf(query.moment) };
    const { entries, nextPageToken } = await clients.replay.listHistory(asked, caller);
    return { entries: entries.map(entryBody), nextPageToken: nextPageToken || null };
  },
} satisfies Handlers;
