import { and, eq, isNull, lt, sql, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Db } from '../database/database';
import { unavailable } from '../refusal';
import type { ViewState, ViewTables } from './tables';
import type { View } from './view';

/** A reader's place in a log. */
export interface Checkpoint {
  read(): Promise<string>;
  /** Does nothing if another replica has moved it since it was read. */
  advance(from: string, to: string, atEnd: boolean): Promise<void>;
}

/** What a view's replicas share: its version, its place in the log, and that of its rebuild. */
export class ViewCheckpoint implements Checkpoint {
  /** As last read. It spares an idle view a write for every read. */
  filled = false;

  constructor(
    private readonly db: Db,
    private readonly table: ViewTables['checkpoints'],
    private readonly view: View,
  ) {}

  /** The first replica to meet an older version begins its rebuild. One that meets a newer version is refused. */
  async state(db = this.db): Promise<ViewState> {
    const { table } = this;
    const { name: reader, version } = this.view;
    for (;;) {
      const [row] = await db.select().from(table).where(eq(table.reader, reader));
      if (row?.version === version) return row;
      if (!row) await db.insert(table).values({ reader, cursor: '', version }).onConflictDoNothing();
      else if (row.version < version) await this.update({ version, ...this.nextBuild }, lt(table.version, version), db);
      else throw unavailable(new Error(`The view ${reader} is at version ${row.version}; this code has ${version}`));
    }
  }

  async read(): Promise<string> {
    const { cursor, filled } = await this.state();
    this.filled = filled;
    return cursor;
  }

  async advance(from: string, to: string, atEnd: boolean): Promise<void> {
    if (from === to && this.filled) return;
    await this.update({ cursor: to, filled: atEnd || undefined }, eq(this.table.cursor, from));
  }

  /** False if one is under way. */
  async beginRebuild(): Promise<boolean> {
    await this.state();
    return this.update(this.nextBuild, isNull(this.table.rebuildCursor));
  }

  /** Null ends the rebuild. False if another replica has moved it, or a newer version has begun it again. */
  advanceRebuild(build: number, from: string, to: string | null): Promise<boolean> {
    const { table } = this;
    return this.update({ rebuildCursor: to }, and(eq(table.build, build), eq(table.rebuildCursor, from)));
  }

  private get nextBuild() {
    return { build: sql`${this.table.build} + 1`, rebuildCursor: '' };
  }

  private async update(change: PgUpdateSetSource<ViewTables['checkpoints']>, only: SQL | undefined, db = this.db) {
    const own = and(eq(this.table.reader, this.view.name), only);
    return (await db.update(this.table).set(change).where(own).returning()).length > 0;
  }
}
