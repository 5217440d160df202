import { inject, Injectable } from '@angular/core';
import { DrillError } from '@chessdrills/drills';
import type { StoredGame, StoredSource } from '@chessdrills/ui/practice-data/own-games';
import { DATABASE } from '../storage/database';
import { OtherTabs } from '../storage/other-tabs';
import { writing, type Writing } from '../storage/writing';
import { deleteGame, GAME_STORES, getGame, putGame, requireRoom } from './game-records';
import { gamesToAdd, newestFirst, sourceIdOf, type WholeGame } from './records';
import type { ReviewQueue } from './review-waiting';

const noSuchGame = () => new DrillError('missing', 'GAME_NOT_FOUND', 'You have no such game.');

/** The player's own games on this device, with their sources, reviews and cards. */
@Injectable({ providedIn: 'root' })
export class StoredGames implements ReviewQueue {
  private readonly database = inject(DATABASE);
  private readonly otherTabs = inject(OtherTabs);
  private games?: Promise<StoredGame[]>;

  constructor() {
    for (const topic of ['games', 'review'] as const) this.otherTabs.on(topic, () => (this.games = undefined));
  }

  /** Newest first, reviewed or not. It is the same list until something of My games changes. */
  all(): Promise<StoredGame[]> {
    this.games ??= this.database.getAll('games').then((games) => games.sort(newestFirst));
    this.games.catch(() => (this.games = undefined));
    return this.games;
  }

  /** Every tab then reads the games again. */
  async change<T>(work: (saving: Writing) => Promise<T>, stores = GAME_STORES, topic: 'games' | 'review' = 'games') {
    const result = await writing(this.database, stores, work);
    this.games = undefined;
    this.otherTabs.tell(topic);
    return result;
  }

  async find(id: string): Promise<WholeGame> {
    const game = await getGame(this.database.transaction(GAME_STORES), id);
    if (!game) throw noSuchGame();
    return game;
  }

  /** Oldest first. */
  async sources(): Promise<StoredSource[]> {
    return (await this.database.getAll('gameSources')).sort((a, b) => a.createdAt - b.createdAt);
  }

  countIn({ id }: StoredSource): Promise<number> {
    return this.database.countFromIndex('games', 'sourceId', id);
  }

  /** Adds those that are new or have changed sides, all or none. They come newest first. */
  add(username: string, games: Pick<StoredGame, 'id' | 'game' | 'side'>[], now = Date.now()) {
    return this.change(async (saving) => {
      const [sources, sourceId] = [saving.objectStore('gameSources'), sourceIdOf(username)];
      const found = await Promise.all(games.map(({ id }) => saving.objectStore('games').get(id)));
      const held = found.filter((game) => game !== undefined);
      const fresh = gamesToAdd(games, held);
      const turned = fresh.filter(({ id }) => held.some((game) => game.id === id));
      requireRoom((await saving.objectStore('games').count()) + fresh.length - turned.length);
      await Promise.all(turned.map(({ id }) => deleteGame(saving, id)));
      const source = { id: sourceId, username, createdAt: now, ...(await sources.get(sourceId)), fetchedAt: now };
      const rows = fresh.map((game, place): StoredGame => ({
        ...game,
        sourceId,
        addedAt: now,
        place,
        state: 'waiting',
      }));
      await Promise.all([sources.put(source), ...rows.map((row) => saving.objectStore('games').add(row))]);
      return { source, added: fresh.length, known: games.length - fresh.length };
    });
  }

  async newestWaiting(): Promise<StoredGame | undefined> {
    return (await this.database.getAllFromIndex('games', 'state', 'waiting')).sort(newestFirst)[0];
  }

  finish({ stored: { id, side, state, digest }, ...found }: WholeGame): Promise<void> {
    const save = async (saving: Writing) => {
      const current = await saving.objectStore('games').get(id);
      // It may have been added again as the other player's.
      if (current?.state !== 'waiting' || current.side !== side) return;
      await putGame(saving, { ...found, stored: { ...current, state, digest } });
    };
    return this.change(save, GAME_STORES, 'review');
  }

  remove(id: string): Promise<void> {
    return this.change(async (removing) => {
      if (!(await removing.objectStore('games').getKey(id))) throw noSuchGame();
      await deleteGame(removing, id);
    });
  }

  removeSource(id: string): Promise<void> {
    return this.change(async (removing) => {
      const sources = removing.objectStore('gameSources');
      if (!(await sources.getKey(id))) {
        throw new DrillError('missing', 'SOURCE_NOT_FOUND', 'You have no such source of games.');
      }
      const gameIds = await removing.objectStore('games').index('sourceId').getAllKeys(id);
      await Promise.all([sources.delete(id), ...gameIds.map((gameId) => deleteGame(removing, gameId))]);
    });
  }
}
