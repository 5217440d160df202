import type { RepertoireServiceImplementation } from '@chessdrills/contracts/drill';
import { noSuchRepertoire, repertoireName } from '@chessdrills/drills';
import { asPlayer, signedIn, type Called } from '@chessdrills/runtime';
import type { DrillContext } from '../context';
import { cardsOf } from './card-cache';
import { catalogue } from './catalogue';
import { findRepertoire, progressMessage, repertoireMessage } from './messages';
import { currentPgn, owned, studiesOf } from './repertoires';
import { repertoires } from './schema';

type Methods = 'listRepertoires' | 'renameRepertoire' | 'removeRepertoire' | 'exportRepertoire';

export function manageRpc(context: DrillContext): Pick<RepertoireServiceImplementation<Called>, Methods> {
  const { db, clock } = context;

  return {
    async listRepertoires(_request, call) {
      const { id } = signedIn(call);
      const studies = await studiesOf(db, id);
      const [cards, now] = [await cardsOf(context, id, await catalogue().orStarter(studies)), clock()];
      return {
        repertoires: studies.map((study) => repertoireMessage(study, cards, now)),
        progress: progressMessage(await catalogue().progressOf(studies, cards, now)),
      };
    },

    async renameRepertoire({ repertoireId, name }, call) {
      const { id } = asPlayer(call);
      const repertoire = await findRepertoire(context, id, repertoireId);
      const change = { name: repertoireName(name) };
      await db.update(repertoires).set(change).where(owned(id, repertoireId));
      return { repertoire: { ...repertoire, ...change } };
    },

    async removeRepertoire({ repertoireId }, call) {
      const { id } = asPlayer(call);
      const removed = await db.delete(repertoires).where(owned(id, repertoireId)).returning({ id: repertoires.id });
      if (removed.length === 0) throw noSuchRepertoire();
      return {};
    },

    async exportRepertoire({ repertoireId }, call) {
      const { id } = signedIn(call);
      const { name, origin, pgn } = repertoires;
      const [file] = await db.select({ name, origin, pgn }).from(repertoires).where(owned(id, repertoireId));
      if (!file) throw noSuchRepertoire();
      return { name: file.name, pgn: await currentPgn(file) };
    },
  };
}
