import { SIDES } from '@chessdrills/chess';
import type { RepertoireServiceImplementation } from '@chessdrills/contracts/drill';
import { loadRepertoireReader, RepertoireError, type RepertoireFile } from '@chessdrills/drills';
import { asPlayer, invalid, Refusal, type Called, type ServiceContext } from '@chessdrills/runtime';
import type { Color } from 'chessops';
import { setImmediate } from 'node:timers/promises';
import { colourIn, findRepertoire, nameIn } from './messages';
import { noSuchRepertoire, studiesOf } from './repertoires';
import { saveRepertoire } from './save';

const MOST_NOTES = 50;
/** How long reading may hold the thread before other players' requests have a turn. */
const TURN_MILLIS = 2;

async function readInTurns(file: Uint8Array, colour: Color | undefined, signal: AbortSignal): Promise<RepertoireFile> {
  const { readRepertoire } = await loadRepertoireReader();
  let since = performance.now();
  async function pause() {
    if (performance.now() - since < TURN_MILLIS) return;
    await setImmediate(undefined, { signal });
    since = performance.now();
  }
  return readRepertoire(file, { colour, pause }).catch((error: unknown) => {
    throw error instanceof RepertoireError ? invalid(error.reason, error.message) : error;
  });
}

export function uploadRpc(context: ServiceContext): Pick<RepertoireServiceImplementation<Called>, 'uploadRepertoire'> {
  const reading = new Set<string>();

  return {
    async uploadRepertoire({ repertoireId: replaces, ...request }, call) {
      const { id: playerId } = asPlayer(call);
      const old = (await studiesOf(context.db, playerId)).find(({ id }) => id === replaces);
      if (replaces !== undefined && !old) throw noSuchRepertoire();
      const name = request.name.trim() ? nameIn(request.name) : old?.name;
      const colour = request.colour ? colourIn(request.colour) : old?.book.colour;

      if (reading.has(playerId)) {
        const message = 'Another file of yours is being read. Try again when it is done.';
        throw new Refusal('RESOURCE_EXHAUSTED', 'UPLOAD_UNDER_WAY', message);
      }
      reading.add(playerId);
      const file = await readInTurns(request.file, colour, call.signal).finally(() => reading.delete(playerId));

      const named = name ?? (file.title || `My ${SIDES[file.book.colour]} repertoire`);
      const id = await saveRepertoire(context, { playerId, file, name: named, replaces });
      return {
        repertoire: await findRepertoire(context, playerId, id),
        chapters: file.book.chapters.length,
        mistakes: file.book.positions.reduce((sum, { mistakes = [] }) => sum + mistakes.length, 0),
        notes: file.faults.slice(0, MOST_NOTES),
        faults: file.faults.length,
      };
    },
  };
}
