import { readGames } from '@chessdrills/chess/pgn';
import { Catalogue, readShipped, seededRandom } from '@chessdrills/drills';
import { readFileSync } from 'node:fs';
import { masterGames } from '../../packages/chess/test/master-games';
import { asSample, checkerOf } from '../../practice/src/libraries/checked-games';
import { choosePosition } from '../../practice/src/libraries/choose-position';
import { sampleGames } from '../../practice/src/libraries/sample-games';
import { PlayerHistory } from '../../practice/src/player/player-history';
import { LocalQuestions } from '../../practice/src/questions/local-questions';

const random = seededRandom(4);
const sample = await sampleGames(readGames([new TextEncoder().encode(masterGames(40, 900))]), random);
const data = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), 'utf8');
const catalogue = new Catalogue(data('openings.tsv'));
/** Without their games, which would take reading the whole bundled library. */
const shipped = {};

function shippedFor({ name, version }) {
  const read = () => [...readShipped(data(`checked/${name}.jsonl`), version).values()];
  return (shipped[name] ??= asSample(read().map((found) => ({ found }))));
}

/** As a body arrives, with no undefined field. */
export const asJson = (body) => JSON.parse(JSON.stringify(body));

/** Someone using the practice app's backend, with memory in place of the browser's storage. */
export class LocalPlayer {
  history = new PlayerHistory();
  results = [];

  constructor(clock) {
    const device = {
      history: async () => this.history,
      catalogue: () => catalogue,
      studies: () => catalogue.orStarter([]),
      keep() {},
      async take(pool) {
        const checker = checkerOf(pool);
        const from = checker ? shippedFor(checker) : sample;
        const { game, ply, ...position } = choosePosition(from, pool, [], random).position;
        return { ...position, game: from.games[game], source: { libraryId: 'bundled', game, ply } };
      },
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
