import { BLUNDERS, fakeGame, pgnOf } from '../support/game-sites';
import { finishedReport, sendGames } from '../support/own-games';
import { Player } from '../support/player';
import { masterGames, outcomeOf, OWN, upload } from '../support/uploads';

export const OWN_GAMES = [BLUNDERS.hangingKnight, BLUNDERS.hangingQueen].map((blunder) => fakeGame('Ben', blunder));
export const LIBRARY_GAMES = 20;

/** A player who gives the job queue work: games to review, and a library to import. Every one sends the same files. */
export class Learner extends Player {
  async sendFiles() {
    const file = OWN_GAMES.map((game) => pgnOf(game)).join('\n');
    expect(await sendGames(this, file, { player: 'Ben' })).toMatchObject({ body: { added: OWN_GAMES.length } });
    // From another account, as one player's jobs wait for each other's transactions.
    this.librarian = await new Player(this.site).signUp();
    this.library = await upload(this.librarian, OWN, masterGames(LIBRARY_GAMES));
    return this;
  }

  /** What came of the files once their jobs have ended, without ids and times. */
  async outcome() {
    const { reviewed, allowance } = await finishedReport(this);
    const { mistakes } = await this.ok('GET', '/games/mistakes');
    const { state, games, duplicates, skipped } = await outcomeOf(this.librarian, this.library);
    return {
      reviewed,
      reviewsLeft: allowance.left,
      mistakes: mistakes.map(({ mistake: { ply, move, refutation } }) => [ply, move, refutation]),
      cards: await this.ok('GET', '/games/cards'),
      library: { state, games, duplicates, skipped },
    };
  }
}
