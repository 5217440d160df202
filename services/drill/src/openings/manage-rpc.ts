import type { RepertoireServiceImplementation } from '@chessdrills/contracts/drill';
import { asPlayer, signedIn, type Called, type ServiceContext } from '@chessdrills/runtime';
import { cardsOf } from './cards';
import { findRepertoire, nameIn, progressMessage, repertoireMessage } from './messages';
import { fallbackStudy, noSuchRepertoire, owned, studiesOf } from './repertoires';
import { repertoires } from './schema';

type Methods = 'listRepertoires' | 'renameRepertoire' | 'removeRepertoire' | 'exportRepertoire';

export function manageRpc(context: ServiceContext): Pick<RepertoireServiceImplementation<Called>, Methods> {
  const { db, clock } = context;

  return {
    async listRepertoires(_request, call) {
      const { id } = signedIn(call);
      const [studies, cards, now] = [await studiesOf(db, id), await cardsOf(context, id), clock()];
      if (studies.length > 0) {
        const listed = studies.map((study) => repertoireMessage(study, cards, now));
        return { repertoires: listed, progress: progressMessage(studies, cards, now) };
      }
      // What they have tried of the starter set comes back, but the rest is not waiting for them.
      const tried = progressMessage(cards.size > 0 ? [await fallbackStudy()] : [], cards, now);
      return { repertoires: [], progress: { ...tried, cards: tried.cards - tried.fresh, fresh: 0 } };
    },

    async renameRepertoire({ repertoireId, name }, call) {
      const { id } = asPlayer(call);
      const repertoire = await findRepertoire(context, id, repertoireId);
      const change = { name: nameIn(name) };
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
      const { name, pgn } = repertoires;
      const [file] = await db.select({ name, pgn }).from(repertoires).where(owned(id, repertoireId));
      if (!file) throw noSuchRepertoire();
      return file;
    },
  };
}
