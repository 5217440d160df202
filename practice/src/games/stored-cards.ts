import { inject, Injectable } from '@angular/core';
import { calendarIn, cardsDue, noSuchCard, topMotifs, type CardList, type OwnCards } from '@chessdrills/drills';
import { Results } from '../player/results';
import { DATABASE } from '../storage/database';
import { cardList } from './card-list';
import { StoredGames } from './stored-games';

/** The cards from the player's games. Their schedules follow from the results. */
@Injectable({ providedIn: 'root' })
export class StoredCards implements OwnCards {
  private readonly database = inject(DATABASE);
  private readonly games = inject(StoredGames);
  private readonly results = inject(Results);
  /** By the list of games, which is read again after every change. Cards are too large to read for each question. */
  private readonly lists = new WeakMap<object, CardList>();

  get now(): number {
    return Date.now();
  }

  async list(): Promise<CardList> {
    const games = await this.games.all();
    const list = this.lists.get(games) ?? cardList(games, await this.database.getAll('cards'));
    this.lists.set(games, list);
    return list;
  }

  async get(id: string) {
    const stored = await this.database.get('cards', id);
    return (
      stored && { cardId: id, gameId: stored.gameId, ply: stored.ply, card: stored.card, isDropped: stored.isDropped }
    );
  }

  async schedules() {
    return (await this.results.history()).schedules;
  }

  topMotifs() {
    return this.list().then(topMotifs, () => []);
  }

  async due(timeZone = 'UTC') {
    const [list, { schedules, retired }] = [await this.list(), await this.results.history()];
    return cardsDue(list, schedules, { now: this.now, dayOf: calendarIn(timeZone), retired });
  }

  /** Cards of one position are one card to the player, so they change together. */
  setDropped(id: string, isDropped: boolean): Promise<void> {
    return this.games.change(async (saving) => {
      const cards = saving.objectStore('cards');
      const all = await cards.getAll();
      const position = all.find((card) => card.id === id)?.card.position;
      if (!position) throw noSuchCard();
      const same = all.filter(({ card }) => card.position === position);
      await Promise.all(same.map((card) => cards.put({ ...card, isDropped })));
    });
  }
}
