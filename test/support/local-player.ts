import { seededRandom } from '@chessdrills/drills';
import { masterGames } from '../../packages/chess/test/master-games';
import { PlayerHistory } from '../../practice/src/player/player-history';
import { LocalQuestions } from '../../practice/src/questions/local-questions';
import { takerFrom } from '../../practice/test/positions';
import { catalogue } from '../../scripts/check-starters/catalogue';

const take = await takerFrom(masterGames(40, 900), seededRandom(4));

/** As a body arrives, with no undefined field. */
export const asJson = (body) => JSON.parse(JSON.stringify(body));

/** Someone using the practice app's backend, with memory in place of the browser's storage. */
export class LocalPlayer {
  history = new PlayerHistory();
  results = [];

  /** `games` has the device's `ownCards` and `ownGame`, if it is to have any. */
  constructor(clock, games?) {
    const device = {
      history: async () => this.history,
      catalogue: () => catalogue,
      studies: () => catalogue.orStarter([]),
      keep() {},
      noteAsked() {},
      take,
      ...games?.(this),
      store: async (stored) => {
        this.history.add(stored);
        this.results.push(stored.result);
        return true;
      },
    };
    this.questions = new LocalQuestions(device, null, clock);
  }

  async ask(request) {
    return asJson(await this.questions.ask(request));
  }

  async reply({ id }, answer) {
    return asJson(await this.questions.answer(id, answer));
  }
}
