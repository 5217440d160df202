import { FakeChesscom } from './chesscom';
import { FakeLichess } from './lichess';

export { html, json } from './fake-site';
export { BLUNDERS, fakeGame, pgnOf } from './games';

/** The settings of every test server that is given no fakes, so that it never asks the real sites. */
export const NO_GAME_SITES = { LICHESS_URL: 'off', CHESSCOM_URL: 'off' };

/** Fakes of both sites. `sites.lichess.add('Learner', 3)` gives a player three games, each with a blunder. */
export class GameSites {
  readonly lichess = new FakeLichess();
  readonly chesscom = new FakeChesscom();

  async start(): Promise<this> {
    await Promise.all([this.lichess.start(), this.chesscom.start()]);
    return this;
  }

  /** The settings that point the product here. */
  get settings() {
    return { LICHESS_URL: this.lichess.origin, CHESSCOM_URL: this.chesscom.origin };
  }

  async stop(): Promise<void> {
    await Promise.all([this.lichess.stop(), this.chesscom.stop()]);
  }
}
