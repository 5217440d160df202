import { questionCodec } from '@chessdrills/contracts/codecs';
import type * as proto from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { setQuestionBody, withNextOpen } from '@chessdrills/drills';
import { asPlayer, notSignedIn, type Called, type Caller } from '@chessdrills/runtime';
import type { DrillContext } from '../context';
import { channelOf } from '../rpc/channel';
import { attemptOf, changeAttempt, lockAttempt, startAttempt, takeOver, whoIs } from './attempts';
import { detailsOf, othersOf } from './details';
import type { Drawing } from './drawing';
import { requireNotErased } from './personal';
import type { StoredSet } from './schema';
import { lockSet, noSuchSet, questionAt } from './stored';
import { trySending } from './to-stream';

export function playRpc(
  context: DrillContext,
  drawing: Drawing,
): Pick<proto.SetServiceImplementation<Called>, 'getSet' | 'askSetQuestion'> {
  const { db, clock, rates } = context;

  /** A player takes over what they began as a visitor, unless they have an attempt of their own or are suspended. */
  async function attemptFor(set: StoredSet, caller: Caller | undefined, secret: string) {
    const who = whoIs(caller?.id, secret);
    const attempt = await attemptOf(db, set, who);
    if (attempt || set.makerId || !who.visitor || !caller?.roles.includes('player')) return attempt;
    await takeOver(db, set, { playerId: caller.id, visitor: who.visitor });
    await requireNotErased(context, caller.id);
    return attemptOf(db, set, who);
  }

  return {
    async getSet({ id, visitor }, { caller }) {
      const set = await drawing.visited(id);
      const attempt = await attemptFor(set, caller, visitor);
      if (attempt) await trySending(context, attempt);
      return { ...detailsOf(set, caller?.id, attempt), others: await othersOf(db, set, attempt) };
    },

    async askSetQuestion({ id, visitor, address }, call) {
      const caller = call.caller && asPlayer(call);
      if (!caller && !visitor) throw notSignedIn();
      const [found, who] = [await drawing.visited(id), whoIs(caller?.id, visitor)];
      if (!caller && found.makerId) throw notSignedIn();
      const begun = await attemptFor(found, caller, visitor);
      if (caller) await rates.spend('questions', caller.id);
      else if (!begun) await rates.spend('dailyVisitors', address);

      const place = await db.transaction(async (tx) => {
        // Its maker must not change it while someone starts it.
        const set = found.makerId && !begun ? await lockSet(tx, found.id) : found;
        const before = await lockAttempt(tx, (begun ?? (await startAttempt(tx, set, who, clock()))).id);
        if (!before) throw noSuchSet();
        const { open } = withNextOpen(before, set.outline, clock());
        const attempt = open === before.open ? before : await changeAttempt(tx, before, { open });
        const { slot, askedAt } = present(open ?? undefined);
        const question = await questionAt(tx, set.id, slot);
        if (!question) throw noSuchSet();
        return { outline: set.outline, attempt, question, slot, askedAt };
      });
      if (caller && !begun) await requireNotErased(context, caller.id);
      const asked = { askedAt: place.askedAt, channel: caller ? channelOf(caller) : 'web' };
      const question = await setQuestionBody(place, asked, clock());
      return { question: questionCodec.encode({ ...question, setId: found.id }) };
    },
  };
}
