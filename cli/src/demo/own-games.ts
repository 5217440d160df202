import { packagePath, type Clients } from '@chessdrills/runtime';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Callers } from './callers';

const POLL_MILLIS = 100;

/** One player's My games. They come from a file that `npm run demo-games` made, so no other site is asked. */
export class OwnGames {
  private readonly games = readFileSync(packagePath('data', 'demo-games.pgn'), 'utf8').split(/^(?=\[Event )/m);

  constructor(
    private readonly clients: Clients,
    private readonly callers: Callers,
    private readonly player: string,
  ) {}

  /** A repertoire for each colour, so that the games have one to leave. */
  async prepare(): Promise<void> {
    for (const value of ['italian', 'classical']) {
      const source = { $case: 'starter', value } as const;
      await this.callers.as(this.player, (call) => this.clients.repertoires.addRepertoire({ source }, call));
    }
  }

  /** Adds the evening's game, dated that day. The engine reviews it while the others play. */
  async add(evening: number, time: number): Promise<void> {
    const date = new Date(time).toISOString().slice(0, 10).replaceAll('-', '.');
    const pgn = this.games[evening]?.replace('????.??.??', date);
    if (!pgn) return;
    const upload = { file: { data: Buffer.from(pgn) }, player: this.player };
    await this.callers.as(this.player, (call) => this.clients.myGames.uploadGames(upload, call));
  }

  /** Waits for the cards, so that what is asked next does not depend on the machine's speed. False with no engine. */
  async reviewed(): Promise<boolean> {
    const { callers, clients, player } = this;
    for (;;) {
      const { waiting, isEngineDown } = await callers.as(player, (call) => clients.myGames.getGamesReport({}, call));
      if (waiting === 0 || isEngineDown) return !isEngineDown;
      await setTimeout(POLL_MILLIS);
    }
  }
}
