import type { RepertoireServiceImplementation } from '@chessdrills/contracts/drill';
import {
  describeUpload,
  nameOfFile,
  noSuchRepertoire,
  readRepertoire,
  repertoireName,
  requireSafeReplacement,
  type RepertoireFile,
} from '@chessdrills/drills';
import { asPlayer, Refusal, type Called } from '@chessdrills/runtime';
import type { Color } from 'chessops';
import { setImmediate } from 'node:timers/promises';
import type { DrillContext } from '../context';
import { colourIn, findRepertoire } from './messages';
import { studiesOf } from './repertoires';
import { saveRepertoire } from './save';

/** How long reading may hold the thread before other players' requests have a turn. */
const TURN_MILLIS = 2;

function readInTurns(
  file: Uint8Array,
  options: { colour?: Color; encoding: string; keepsEveryChapter: boolean },
  signal: AbortSignal,
): Promise<RepertoireFile> {
  let since = performance.now();
  async function pause() {
    if (performance.now() - since < TURN_MILLIS) return;
    await setImmediate(undefined, { signal });
    since = performance.now();
  }
  return readRepertoire(file, { ...options, pause });
}

export function uploadRepertoireRpc(
  context: DrillContext,
): Pick<RepertoireServiceImplementation<Called>, 'uploadRepertoire'> {
  const reading = new Set<string>();

  return {
    async uploadRepertoire({ repertoireId: replaces, mayLoseMost, isCopy, ...request }, call) {
      const { id: playerId } = asPlayer(call);
      const old = (await studiesOf(context.db, playerId)).find(({ id }) => id === replaces);
      if (replaces !== undefined && !old) throw noSuchRepertoire();
      const name = request.name.trim() ? repertoireName(request.name) : request.rename ? undefined : old?.name;
      const colour = request.colour ? colourIn(request.colour) : old?.book.colour;

      await context.rates.spend('files', playerId);
      if (reading.has(playerId)) {
        const message = 'Another file of yours is being read. Try again when it is done.';
        throw new Refusal('RESOURCE_EXHAUSTED', 'UPLOAD_UNDER_WAY', message);
      }
      reading.add(playerId);
      const options = { colour, encoding: request.encoding, keepsEveryChapter: isCopy };
      const file = await readInTurns(request.file, options, call.signal).finally(() => reading.delete(playerId));
      if (old) requireSafeReplacement(old.book, file, mayLoseMost);

      const saving = { playerId, file, name: name ?? nameOfFile(file), replaces, isCopy, newId: call.changeId };
      const id = await saveRepertoire(context, saving);
      return { repertoire: await findRepertoire(context, playerId, id), ...describeUpload(file) };
    },
  };
}
