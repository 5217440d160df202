import type { RepertoireServiceImplementation } from '@chessdrills/contracts/drill';
import {
  describeUpload,
  nameOfFile,
  noSuchRepertoire,
  readRepertoire,
  repertoireName,
  requireSafeReplacement,
  splitAdded,
} from '@chessdrills/drills';
import { asPlayer, Refusal, type Called } from '@chessdrills/runtime';
import type { DrillContext } from '../context';
import { colourIn, findRepertoire } from './messages';
import { studiesOf } from './repertoires';
import { addLines, saveRepertoire } from './save';
import { takingTurns } from './turns';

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
      const options = {
        colour,
        encoding: request.encoding,
        keepsEveryChapter: isCopy,
        pause: takingTurns(call.signal),
      };
      const file = await readRepertoire(request.file, options).finally(() => reading.delete(playerId));
      if (old) requireSafeReplacement(old.book, file, mayLoseMost);

      const saving = { playerId, file, name: name ?? nameOfFile(file), replaces, isCopy, newId: call.changeId };
      const id = await saveRepertoire(context, saving);
      // The player may have had it already, but for the answers that were added to the copy.
      if (isCopy) await addLines(context.db, playerId, id, splitAdded(file.pgn).added);
      return { repertoire: await findRepertoire(context, playerId, id), ...describeUpload(file) };
    },
  };
}
