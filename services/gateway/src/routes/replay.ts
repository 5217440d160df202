import {
  HistoryQuery,
  MemberHistory,
  MemberParams,
  NamedMembers,
  NamesQuery,
  Replay,
  ReplayParams,
  ReplayQuery,
  ReplayRequest,
  ReplayRows,
  ReplayRowsQuery,
} from '@chessdrills/contracts/http';
import { TABLE } from '@chessdrills/contracts/spellings';
import { entryBody, parametersMessage, replayBody } from './replay-bodies';
import { replayExportRoutes } from './replay-exports';
import { FAILS, SIGNED_IN, type Api, type Backend } from './route';

const common = { tags: ['Replay'], security: SIGNED_IN };

export function replayRoutes(api: Api, backend: Backend): void {
  const { clients, sessions } = backend;
  replayExportRoutes(api, backend);

  api.post(
    '/replays',
    { schema: { ...common, summary: 'Start a replay', body: ReplayRequest, response: { 202: Replay, ...FAILS } } },
    async (request, reply) => {
      const parameters = parametersMessage(request.body);
      const started = await clients.replay.startReplay({ parameters }, await sessions.required(request));
      return reply.code(202).send(replayBody(started));
    },
  );

  api.get(
    '/replays/:id',
    {
      schema: {
        ...common,
        summary: 'The progress or result of one of your replays',
        params: ReplayParams,
        querystring: ReplayQuery,
        response: { 200: Replay, ...FAILS },
      },
    },
    async (request) =>
      replayBody(
        await clients.replay.getReplay({ ...request.params, ...request.query }, await sessions.required(request)),
      ),
  );

  api.post(
    '/replays/:id/cancel',
    {
      schema: {
        ...common,
        summary: 'Stop one of your replays',
        params: ReplayParams,
        response: { 200: Replay, ...FAILS },
      },
    },
    async (request) => replayBody(await clients.replay.cancelReplay(request.params, await sessions.required(request))),
  );

  api.get(
    '/replays/:id/rows',
    {
      schema: {
        ...common,
        summary: 'A page of a replayed table: as it stood, beside the what-if',
        params: ReplayParams,
        querystring: ReplayRowsQuery,
        response: { 200: ReplayRows, ...FAILS },
      },
    },
    async (request) => {
      const asked = { ...request.params, ...request.query, table: TABLE.value(request.query.table) };
      const { rows, total, nextPageToken } = await clients.replay.listReplayRows(
        asked,
        await sessions.required(request),
      );
      return {
        rows: rows.map(({ real = {}, whatIf = {}, ...row }) => ({ ...row, real, whatIf })),
        total,
        nextPageToken: nextPageToken || null,
      };
    },
  );

  api.get(
    '/replay/members',
    {
      schema: {
        ...common,
        summary: 'Find members by name',
        querystring: NamesQuery,
        response: { 200: NamedMembers, ...FAILS },
      },
    },
    async (request) => clients.members.searchNames(request.query, await sessions.required(request)),
  );

  api.get(
    '/replay/members/:id/history',
    {
      schema: {
        ...common,
        summary: "A page of a member's answers, resets and strikes, newest first. Anyone may read their own",
        params: MemberParams,
        querystring: HistoryQuery,
        response: { 200: MemberHistory, ...FAILS },
      },
    },
    async (request) => {
      const asked = { ...request.query, playerId: request.params.id };
      const { entries, nextPageToken } = await clients.replay.listHistory(asked, await sessions.required(request));
      return { entries: entries.map(entryBody), nextPageToken: nextPageToken || null };
    },
  );
}
