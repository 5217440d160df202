import type * as proto from '@chessdrills/contracts/drill';
import { drawParts, MOST_SETS, questionsIn, requireParts, runningQuestion, type SetEntry } from '@chessdrills/drills';
import { asPlayer, invalid, Refusal, signedIn, type Called, type Caller, type Db } from '@chessdrills/runtime';
import { eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { DrillContext } from '../context';
import { attemptOf, byOthers } from './attempts';
import { detailsOf } from './details';
import type { Drawing } from './drawing';
import { requireNotErased } from './personal';
import { dueIn, partIn, titleIn } from './requests';
import { setAttempts, setQuestions, sets, type StoredSet } from './schema';
import { addQuestions, changeSet, findSet, insertSet, inSlot, lockSet, ownSet } from './stored';

type Methods = 'createSet' | 'updateSet' | 'deleteSet' | 'addSetParts' | 'removeSetQuestion';

async function requireUnstarted(db: Db, set: StoredSet): Promise<void> {
  if ((await db.$count(setAttempts, byOthers(set))) === 0) return;
  const message = 'Someone has started this set, so its questions can no longer change.';
  throw new Refusal('FAILED_PRECONDITION', 'SET_STARTED', message);
}

export function makeRpc(
  context: DrillContext,
  drawing: Drawing,
): Pick<proto.SetServiceImplementation<Called>, Methods> {
  const { db, clock, rates, players } = context;
  const reply = async (set: StoredSet, playerId: string) =>
    detailsOf(set, playerId, await attemptOf(db, set, { playerId }));

  /** The key of a set on the same position or game would answer the ranked question. */
  async function requireNoRankedQuestion(playerId: string): Promise<void> {
    const player = await players.load(playerId);
    if (!runningQuestion(player, await players.conditions(player, clock()))) return;
    throw new Refusal('FAILED_PRECONDITION', 'RANKED_QUESTION_OPEN', 'Finish your ranked question first.');
  }

  async function draw(asked: proto.SetPart[], outline: SetEntry[], maker: Caller, signal: AbortSignal) {
    const parts = asked.map(partIn);
    requireParts(parts, outline);
    await requireNoRankedQuestion(maker.id);
    await rates.spend('setQuestions', maker.id, questionsIn(parts));
    const questions = await drawParts(parts, outline, await drawing.sources(maker, signal)).catch(
      async (error: unknown) => {
        // Asking again while the engine checks a library uses up nothing.
        const waits = error instanceof Refusal && error.reason === 'POSITIONS_BEING_CHECKED';
        if (waits) await rates.spend('setQuestions', maker.id, -questionsIn(parts));
        throw error;
      },
    );
    signal.throwIfAborted();
    return questions;
  }

  /** Changes a set's questions once, and only while nobody else has seen them. */
  function edit(id: string, { changeId }: Called, change: (tx: Db, set: StoredSet) => Promise<StoredSet>) {
    return db.transaction(async (tx) => {
      const set = await lockSet(tx, id);
      if (changeId && set.changeId === changeId) return set;
      await requireUnstarted(tx, set);
      return change(tx, set);
    });
  }

  return {
    async createSet(request, call) {
      const [maker, id] = [asPlayer(call), call.changeId ?? randomUUID()];
      const fields = { id, makerId: maker.id, title: titleIn(request.title), due: dueIn(request.due) };
      const made = await findSet(context, id);
      if (made) return reply(made, maker.id);
      if ((await db.$count(sets, eq(sets.makerId, maker.id))) >= MOST_SETS) {
        throw new Refusal('FAILED_PRECONDITION', 'TOO_MANY_SETS', `You can keep ${MOST_SETS} sets. Delete one first.`);
      }
      const questions = await draw(request.parts, [], maker, call.signal);
      const set = await db.transaction((tx) => insertSet(tx, { ...fields, createdAt: clock() }, questions));
      await requireNotErased(context, maker.id);
      return detailsOf(set, maker.id);
    },

    async updateSet({ id, title, due, clearDue }, call) {
      const { id: playerId } = asPlayer(call);
      const set = await ownSet(context, id, playerId);
      const change = { title: title === undefined ? undefined : titleIn(title), due: clearDue ? null : dueIn(due) };
      const isChange = change.title !== undefined || change.due !== undefined;
      return reply(isChange ? await changeSet(db, id, change) : set, playerId);
    },

    async deleteSet({ id }, call) {
      await ownSet(context, id, signedIn(call).id);
      await db.delete(sets).where(eq(sets.id, id));
      return {};
    },

    async addSetParts({ id, parts }, call) {
      const maker = asPlayer(call);
      const before = await ownSet(context, id, maker.id);
      if (call.changeId && before.changeId === call.changeId) return reply(before, maker.id);
      await requireUnstarted(db, before);
      const questions = await draw(parts, before.outline, maker, call.signal);
      const after = await edit(id, call, (tx, set) => {
        if (set.slots === before.slots) return addQuestions(tx, set, questions, call.changeId);
        // These were drawn without knowing of the others, and may repeat them.
        throw new Refusal('ABORTED', 'BUSY', 'Other questions were added to this set meanwhile. Try again.');
      });
      return reply(after, maker.id);
    },

    async removeSetQuestion({ id, number }, call) {
      const { id: playerId } = asPlayer(call);
      await ownSet(context, id, playerId);
      const after = await edit(id, call, async (tx, { outline }) => {
        const entry = outline[number - 1];
        if (!entry) throw new Refusal('NOT_FOUND', 'QUESTION_NOT_FOUND', 'The set has no such question.');
        if (outline.length === 1) throw invalid('LAST_QUESTION', 'A set needs a question. Delete the set instead.');
        await tx.delete(setQuestions).where(inSlot(id, entry.slot));
        return changeSet(tx, id, {
          outline: outline.filter((each) => each !== entry),
          changeId: call.changeId ?? null,
        });
      });
      return reply(after, playerId);
    },
  };
}
