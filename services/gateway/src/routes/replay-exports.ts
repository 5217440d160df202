import {
  ANSWER_COLUMNS,
  exportText,
  GROUP_COLUMNS,
  groupsOf,
  ROW_COLUMNS,
  type ExportFormat,
} from '@chessdrills/contracts/replay-export';
import { TABLE } from '@chessdrills/contracts/spellings';
import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';
import { filterMessage } from './replay-bodies';
import type { Handlers } from './handler';

const TYPES: Record<ExportFormat, string> = { csv: 'text/csv', jsonl: 'application/jsonl' };
const ROWS_PER_READ = 200;

/** Reads the first page at once, so that a refusal is still a problem document, and each next one when it is wanted. */
async function pagesOf<Item>(read: (pageToken: string) => Promise<{ items: Item[]; nextPageToken: string }>) {
  let page = await read('');
  return (async function* () {
    yield page.items;
    while (page.nextPageToken) yield (page = await read(page.nextPageToken)).items;
  })();
}

function download(reply: FastifyReply, name: string, format: ExportFormat, text: AsyncIterable<string>) {
  return reply
    .type(`${TYPES[format]}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(Readable.from(text, { objectMode: false }));
}

// A download can outlast a token, so each page gets its own.
export const replayExportHandlers = {
  'GET /replays/:id/export': async ({
    clients,
    sessions,
    caller,
    params: { id },
    query: { table, format },
    request,
    reply,
  }) => {
    const { replay } = await clients.replay.getReplay({ id }, caller);
    if (replay?.result?.$case === 'statistics') {
      return download(reply, 'statistics', format, exportText(format, GROUP_COLUMNS, [groupsOf(replay.result.value)]));
    }
    const pages = await pagesOf(async (pageToken) => {
      const asked = { id, table: TABLE.value(table), pageSize: ROWS_PER_READ, pageToken };
      const { rows, nextPageToken } = await clients.replay.listReplayRows(asked, await sessions.required(request));
      return { items: rows, nextPageToken };
    });
    const name = `replay-${table}-${replay?.parameters?.moment?.toISOString().slice(0, 10)}`;
    return download(reply, name, format, exportText(format, ROW_COLUMNS, pages));
  },

  'GET /replay/answers': async ({ clients, sessions, query: { format, ...filter }, request, reply }) => {
    const pages = await pagesOf(async (pageToken) => {
      const asked = { filter: filterMessage(filter), pageToken };
      const { answers, nextPageToken } = await clients.replay.exportAnswers(asked, await sessions.required(request));
      return { items: answers, nextPageToken };
    });
    return download(reply, 'answers', format, exportText(format, ANSWER_COLUMNS, pages));
  },
} satisfies Handlers;
