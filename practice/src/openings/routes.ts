import { inject } from '@angular/core';
import type { OpeningsDue, Repertoire, RepertoireUpload } from '@chessdrills/contracts/http';
import {
  describeStudy,
  describeUpload,
  judgeMove,
  lineForAnswer,
  nameOfFile,
  readLine,
  readRepertoire,
  repertoireName,
  requireSafeReplacement,
  requireUnrefuted,
  type NamedStudy,
  type OpeningProgress,
} from '@chessdrills/drills';
import { ENGINE } from '@chessdrills/ui/engine/browser-engine';
import { Results } from '../player/results';
import { pageOf, type LocalInput, type LocalRoutes } from '../backend/local-route';
import { pauses } from '../tasks/pause';
import { preparationRoutes } from './preparation-routes';
import { newRepertoire, Repertoires } from './repertoires';

function dueBody({ nextDue, ...counts }: OpeningProgress): OpeningsDue {
  return { ...counts, nextDue: nextDue === undefined ? null : new Date(nextDue).toISOString() };
}

export function openingRoutes(repertoires = inject(Repertoires), results = inject(Results)): LocalRoutes {
  const engine = inject(ENGINE);

  async function bodyOf(study: NamedStudy): Promise<Repertoire> {
    const { starter, progress, ...rest } = describeStudy(study, (await results.history()).cards, Date.now());
    return { ...rest, starter: starter ?? null, progress: dueBody(progress) };
  }

  async function due(): Promise<OpeningsDue> {
    const [studies, { cards }] = [await repertoires.all(), await results.history()];
    return dueBody(await repertoires.catalogue.progressOf(studies, cards, Date.now()));
  }

  async function upload(
    { query = {}, body }: LocalInput<'POST /openings/uploads'>,
    id?: string,
  ): Promise<RepertoireUpload> {
    const old = id ? await repertoires.find(id) : undefined;
    const name = query.name?.trim() ? repertoireName(query.name) : query.rename ? undefined : old?.name;
    const colour = query.colour ?? old?.book.colour;
    const bytes = new Uint8Array(await body.arrayBuffer());
    const file = await readRepertoire(bytes, { colour, encoding: query.encoding || undefined, pause: pauses() });
    if (old) requireSafeReplacement(old.book, file, query.mayLoseMost);
    const made = newRepertoire(name ?? nameOfFile(file), file, null);
    const saved = await (old
      ? repertoires.change(old.id, { name: made.name, book: file.book, pgn: file.pgn, origin: null })
      : repertoires.add(made));
    return { repertoire: await bodyOf(saved), ...describeUpload(file) };
  }

  return {
    ...preparationRoutes(),
    'GET /openings/due': due,
    'GET /openings/starters': async () => ({ starters: await repertoires.catalogue.starters() }),

    'GET /openings/lines'({ query }) {
      const found = repertoires.catalogue.search(query?.search ?? '');
      const { items, nextPageToken } = pageOf(found, query);
      return { lines: items, total: found.length, nextPageToken };
    },

    'GET /openings/repertoires': async () => ({
      repertoires: await Promise.all((await repertoires.all()).map(bodyOf)),
      progress: await due(),
    }),

    async 'POST /openings/repertoires'({ body }) {
      const { catalogue } = repertoires;
      const { name, file, origin } = await ('starter' in body
        ? catalogue.ofStarter(body.starter)
        : catalogue.ofLine(body.line, body.colour, body.variations ?? false));
      return bodyOf(await repertoires.add(newRepertoire(name, file, origin)));
    },

    async 'POST /openings/repertoires/:id/answers'({ params: { id }, body: { startFen, moves, answer } }) {
      const line = lineForAnswer((await repertoires.find(id)).book, readLine({ startFen, moves: [...moves, answer] }));
      await requireUnrefuted((fen, move) => judgeMove(engine, fen, move), line);
      return bodyOf(await repertoires.addLines(id, [line]));
    },

    'PATCH /openings/repertoires/:id': async ({ params: { id }, body }) =>
      bodyOf(await repertoires.change(id, { name: repertoireName(body.name) })),

    'DELETE /openings/repertoires/:id': ({ params }) => repertoires.remove(params.id),
    'POST /openings/uploads': upload,
    'PUT /openings/repertoires/:id/pgn': (input) => upload(input, input.params.id),
  };
}
