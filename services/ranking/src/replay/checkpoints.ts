import type { Checkpoint, CheckpointStore, SavedPlayers } from './checkpoint-store';
import { bearsOnTables, Fold, THE_END } from './fold';
import type { Change, Logs } from './logs';

/** Events between two checkpoints. Each player in them costs a row, so with many players they are further apart. */
const SPACING = { least: 5_000, aPlayer: 5, most: 50_000 };

/** The log after the last checkpoint, as far as it has been read. */
interface Tail {
  start: string;
  changes: readonly Change[];
  cursor: string;
  /** It is long enough for a checkpoint, and the log may go on. */
  isFull: boolean;
}

const playersIn = (changes: readonly Change[]) =>
  new Set(changes.filter(bearsOnTables).map(({ playerId }) => playerId));

/**
 * Folds the log from the last checkpoint before a moment. The log is in order of time only within each stream, so a
 * checkpoint notes the earliest and latest time in its stretch, which tell exactly what a moment needs.
 */
export class Checkpoints {
  private tail?: Tail;

  constructor(
    private readonly store: CheckpointStore,
    private readonly spacing = SPACING,
  ) {}

  /** Saves every checkpoint that is due. */
  async keepUp(logs: Logs, erased: ReadonlySet<string>): Promise<void> {
    for (;;) {
      const last = (await this.store.all()).at(-1);
      const { changes, cursor, isFull } = await this.readTail(logs, last);
      if (!isFull) return;
      const fold = new Fold([THE_END], erased);
      if (last) await this.resume(fold, logs, last, [...playersIn(changes)]);
      fold.add(changes);
      await fold.applyStrikes(logs);
      const latest = changes.reduce((most, { time }) => Math.max(most, time), 0);
      const checkpoint = { number: (last?.number ?? 0) + 1, cursor, events: changes.length, earliest: fold.first };
      const players: SavedPlayers = [...fold.players].map(([id, player]) => [id, player.saved()]);
      await this.store.save({ ...checkpoint, latest }, players);
      // Their erasure may have come while an earlier checkpoint was being saved.
      for (const { type, playerId } of changes) if (type === 'erased') await this.store.forget(playerId);
    }
  }

  /** Folds up to the moments, which are in ascending order. Those that have one checkpoint come in one fold. */
  async *foldsAt(logs: Logs, moments: number[], leftOut: ReadonlySet<string>) {
    const all = await this.store.all();
    const tail = await this.readTail(logs, all.at(-1));
    const groups = new Map<number, number[]>();
    for (const moment of moments) {
      const firstLater = all.findIndex(({ latest }) => latest > moment);
      // While checkpoints are still being made, the rest of the log is read once for all the moments.
      const passed = tail.isFull && moments.length > 1 ? 0 : firstLater < 0 ? all.length : firstLater;
      groups.set(passed, [...(groups.get(passed) ?? []), moment]);
    }
    for (const [passed, own] of groups) {
      const fold = new Fold(own, leftOut);
      const start = all[passed - 1];
      if (start) await this.resume(fold, logs, start);
      for (const [index, stretch] of all.entries()) {
        fold.first = Math.min(fold.first, stretch.earliest);
        if (index < passed || own.every((moment) => moment < stretch.earliest)) continue;
        await readInto(fold, logs, all[index - 1]?.cursor, stretch.events);
      }
      fold.add(tail.changes);
      if (tail.isFull) await readInto(fold, logs, tail.cursor, Infinity);
      yield { moments: own, fold: await fold.applyStrikes(logs) };
    }
  }

  private async resume(fold: Fold, logs: Logs, checkpoint: Checkpoint, playerIds?: string[]): Promise<void> {
    for await (const players of this.store.recordsAt(checkpoint, playerIds)) {
      for (const [playerId, saved] of players) fold.resume(playerId, saved);
      await logs.rest();
    }
  }

  /** It stays in memory between runs, so a small site reads only its newest events. */
  private async readTail(logs: Logs, last: Checkpoint | undefined): Promise<Tail> {
    const start = last?.cursor ?? '';
    let tail = this.tail?.start === start ? this.tail : { start, changes: [], cursor: start, isFull: false };
    if (tail.isFull) return tail;
    const { least, aPlayer, most } = this.spacing;
    for await (const page of logs.changes({ cursor: tail.cursor })) {
      const changes = tail.changes.concat(page.changes);
      const isFull = changes.length >= least && changes.length >= Math.min(most, aPlayer * playersIn(changes).size);
      tail = { start, changes, cursor: page.cursor, isFull };
      if (isFull) break;
    }
    return (this.tail = tail);
  }
}

async function readInto(fold: Fold, logs: Logs, cursor: string | undefined, events: number): Promise<void> {
  let left = events;
  for await (const { changes } of logs.changes({ cursor })) {
    fold.add(changes.slice(0, left));
    if ((left -= changes.length) <= 0) return;
  }
}
