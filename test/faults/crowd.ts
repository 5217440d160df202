import { seededRandom } from '@chessdrills/drills';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { countsErringBy, Player } from '../support/player';
import { eventually } from '../support/process';

/** A player who, like the app, sends a request again for as long as the site is down, and notes what they are told. */
export class PatientPlayer extends Player {
  told = [];

  async ok(method, path, body?) {
    const key = { 'idempotency-key': randomUUID() };
    for (const end = Date.now() + 110_000; Date.now() < end; await setTimeout(300)) {
      const response = await this.send(method, path, body, key).catch(() => undefined);
      if (!response || response.status === 503) continue;
      if (response.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(response.body)}`);
      return response.body;
    }
    throw new Error(`${method} ${path}: the site stayed down`);
  }

  async answer(question, error = 0) {
    const verdict = await this.ok('POST', `/questions/${question.id}/answer`, {
      counts: countsErringBy(error, question),
    });
    this.told.push({ ...verdict, id: question.id });
    return verdict;
  }

  async reset(lists) {
    await this.ok('POST', '/record/reset', { lists });
    this.told.push({ reset: lists });
  }
}

/** Simulated members who answer and reset until they are stopped, or for at most 15 minutes. */
export class Crowd {
  playing = [];

  constructor(public players) {}

  start() {
    this.until = Date.now() + 15 * 60_000;
    this.playing = this.players.map((player, seed) =>
      this.play(player, seededRandom(seed)).catch((error) => (this.failure = error)),
    );
  }

  async play(player, random) {
    const pick = (items) => items[Math.floor(random() * items.length)];
    // Half of them never reset, so that a fault early in the run still shows in the last lists.
    const resets = this.players.indexOf(player) % 2;
    while (Date.now() < this.until) {
      const question = await player.ask({ lists: pick(['both', 'both', 'both', 'normal', 'blitz', 'none']) });
      await setTimeout(50 + 400 * random());
      await player.answer(question, pick([0, 0, 1, 2, 4]));
      if (resets && random() < 0.02) await player.reset(pick(['both', 'normal', 'blitz']));
    }
  }

  /** Resolves once each of them has been told so many more things. */
  async playsOn(more = 5) {
    const before = this.players.map(({ told }) => told.length);
    const done = () => this.players.every(({ told }, index) => told.length >= before[index] + more);
    await eventually(() => expect(Boolean(this.failure) || done()).toBe(true), 100);
    if (this.failure) throw this.failure;
  }

  async stop() {
    this.until = 0;
    await Promise.all(this.playing);
  }
}
