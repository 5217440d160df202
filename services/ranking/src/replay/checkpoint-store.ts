import { query, Refusal, type Db } from '@chessdrills/runtime';
import { and, eq, lt, sql } from 'drizzle-orm';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { checkpointRecords, replayCheckpoints } from '../schema';
import { scoresView } from '../views/scores';
import type { SavedPlayer } from './fold';

/** A checkpoint holds what the view of scores does, so whatever outdates the one outdates the other. */
const format = scoresView.version;
const BATCH = 1_000;
const NO_ID = '00000000-0000-0000-0000-000000000000';

export type Checkpoint = Omit<typeof replayCheckpoints.$inferSelect, 'format'>;
export type SavedPlayers = [playerId: string, saved: SavedPlayer][];

const isCurrent = eq(replayCheckpoints.format, format);

/** The checkpoints in the database. A player has a row only at those where their record had changed. */
export class CheckpointStore {
  constructor(private readonly db: Db) {}

  /** In order. Each rests on all the earlier ones, so if one has been deleted the others go too. */
  async all(): Promise<Checkpoint[]> {
    const rows = await this.db.select().from(replayCheckpoints).where(isCurrent).orderBy(replayCheckpoints.number);
    if (rows.every(({ number }, index) => number === index + 1)) return rows;
    await this.db.delete(replayCheckpoints).where(isCurrent);
    return [];
  }

  /** The records of these players, or of everyone, at a checkpoint. */
  async *recordsAt({ number, cursor }: Checkpoint, playerIds?: string[]): AsyncGenerator<SavedPlayers> {
    for await (const ids of playerIds ? inBatches(playerIds) : this.everyone()) {
      const rows = await query<{ id: string; saved: Uint8Array }>(
        this.db,
        sql`select id, saved from unnest(${sql.param(ids)}::uuid[]) id cross join lateral (
              select saved from ${checkpointRecords} where format = ${format} and player_id = id and number <= ${number}
              order by number desc limit 1) latest`,
      );
      yield rows.map(({ id, saved }) => [id, JSON.parse(inflateRawSync(saved).toString()) as SavedPlayer]);
    }
    const isIt = and(isCurrent, eq(replayCheckpoints.number, number), eq(replayCheckpoints.cursor, cursor));
    if ((await this.db.$count(replayCheckpoints, isIt)) === 0) {
      throw new Refusal('ABORTED', 'CHECKPOINT_GONE', 'The checkpoints were deleted meanwhile. Run it again.');
    }
  }

  /** Does nothing if another replica has saved a checkpoint of this number first. */
  async save(checkpoint: Checkpoint, players: SavedPlayers): Promise<void> {
    const { number } = checkpoint;
    const rows = players.map(([playerId, saved]) => {
      return { format, number, playerId, saved: deflateRawSync(JSON.stringify(saved)) };
    });
    await this.db.transaction(async (tx) => {
      const added = tx.insert(replayCheckpoints).values({ format, ...checkpoint });
      if ((await added.onConflictDoNothing().returning()).length === 0) return;
      for (const batch of inBatches(rows)) await tx.insert(checkpointRecords).values(batch);
    });
  }

  async forget(playerId: string): Promise<void> {
    const { format: own, playerId: player } = checkpointRecords;
    await this.db.delete(checkpointRecords).where(and(eq(own, format), eq(player, playerId)));
  }

  async dropOutdated(): Promise<void> {
    await this.db.delete(replayCheckpoints).where(lt(replayCheckpoints.format, format));
  }

  /** It steps from player to player in the index, where `distinct` would read every row. */
  private async *everyone(): AsyncGenerator<string[]> {
    const after = (id: unknown) =>
      sql`(select player_id from ${checkpointRecords} where format = ${format} and player_id > ${id}
           order by player_id limit 1)`;
    for (let last: string | undefined = NO_ID; last;) {
      const rows: { id: string }[] = await query(
        this.db,
        sql`with recursive players(id) as (
              select ${after(last)} union all select ${after(sql`players.id`)} from players where id is not null)
            select id from players where id is not null limit ${BATCH}`,
      );
      yield rows.map(({ id }) => id);
      last = rows[BATCH - 1]?.id;
    }
  }
}

function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}
