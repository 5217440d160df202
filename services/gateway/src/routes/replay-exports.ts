import {
  ANSWER_COLUMNS,
  EVENT_COLUMNS,
  exportText,
  figureColumns,
  GROUP_COLUMNS,
  groupsOf,
  ROW_COLUMNS,
  type ExportFormat,
} from '@chessdrills/contracts/replay-export';
import { TABLE, TOPIC } from '@chessdrills/contracts/spellings';
import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';
import { dateOf } from './dates';
import { pagesOf } from './pages';
import { filterMessage } from './replay-bodies';
import type { Handlers } from './handler';

const TYPES: Record<ExportFormat, string> = { csv: 'text/csv', jsonl: 'application/jsonl' };
const ROWS_PER_READ = 200;

function download(reply: FastifyReply, name: string, format: ExportFormat, text: AsyncIterable<string>) {
  return reply
    .type(`${TYPES[format]}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(Readable.from(text, { objectMode: false }));
}

// A download can outlast a token, so each page gets its own.
export const replayExportHandlers = {
  'GET /replays/:id/export': async ({ clients, sessions, caller, params: { id }, query, request, reply }) => {
    const { table, format } = query;
    const { replay } = await clients.replay.getReplay({ id }, caller);
    if (replay?.result?.$case === 'statistics') {
      return download(reply, 'statistics', format, exportText(format, GROUP_COLUMNS, [groupsOf(replay.result.value)]));
    }
    const day = replay?.parameters?.moment?.toISOString().slice(0, 10);
    if (replay?.result?.$case === 'study') {
      const { topic, figures } = replay.result.value;
      return download(
        reply,
        `${TOPIC.word(topic)}-${day}`,
        format,
        exportText(format, figureColumns(topic), [figures]),
      );
    }
    const asked = { id, table: TABLE.value(table), pageSize: ROWS_PER_READ };
    const read = async (pageToken: string) =>
      clients.replay.listReplayRows({ ...asked, pageToken }, await sessions.required(request));
    const pages = await pagesOf(read, (page) => page.rows);
    return download(reply, `replay-${table}-${day}`, format, exportText(format, ROW_COLUMNS, pages));
  },

  'GET /replay/answers': async ({ clients, sessions, query: { format, moment, ...filter }, request, reply }) => {
    const asked = { filter: filterMessage(filter), moment: dateOf(moment) };
    const read = async (pageToken: string) =>
      clients.replay.exportAnswers({ ...asked, pageToken }, await sessions.required(request));
    const pages = await pagesOf(read, (page) => page.answers);
    return download(reply, 'answers', format, exportText(format, ANSWER_COLUMNS, pages));
  },

  'GET /replay/events': async ({ clients, sessions, query: { format, moment }, request, reply }) => {
    const read = async (pageToken: string) =>
      clients.replay.exportEvents({ moment: dateOf(moment), pageToken }, await sessions.required(request));
    const pages = await pagesOf(read, (page) => page.events);
    return download(reply, 'list-events', format, exportText(format, EVENT_COLUMNS, pages));
  },
} satisfies Handlers;
