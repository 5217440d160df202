// Simulated players, into whose play a test plants a fact for a study to find.
import { IDEA, TOPIC } from '@chessdrills/contracts/spellings';
import { difficultyOf, seededRandom, UNCALIBRATED, UNRATED, withRated } from '@chessdrills/drills';
import { runStudy, studyMessage } from '../src/studies/all';
import { History } from './histories';

export const DAY = 86_400_000;
const SQUARES = ['a1', 'b2', 'c3'];
const IDEAS = ['direct', 'direct', 'direct', 'direct', 'xray', 'pin', 'check', 'discovery'];

export class Simulation extends History {
  now = Date.parse('2027-01-04T12:00:00Z');
  games = [];
  visits = [];

  constructor(seed, positions = 300) {
    super();
    this.random = seededRandom(seed);
    this.questions = Array.from({ length: positions }, (_, number) => {
      const squares = SQUARES.map((square) => ({ square, white: 2, black: 1, ideas: [this.pick(IDEAS)] }));
      const question = { drill: 'count', fen: `position${number} w - - 0 1`, squares };
      return { ...question, difficulty: difficultyOf(question, UNCALIBRATED) };
    });
    const visits = () => ({ from: () => ({ where: () => ({ orderBy: () => this.visits }) }) });
    const getNames = ({ playerIds }) => ({ names: Object.fromEntries(playerIds.map((id) => [id, { username: id }])) });
    const clients = {
      account: { getNames },
      analysis: { getRevision: () => ({ retiredFens: [] }) },
      gameTallies: { listGameTallies: () => ({ games: this.games }) },
    };
    this.context = { clients, db: { select: visits } };
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  /** They differ in how often they slip and in their pace, and in nothing else. */
  players(count, traits = () => ({})) {
    return Array.from({ length: count }, (_, number) => {
      const usual = { slips: 0.03 + 0.15 * this.random(), millis: 6_000 + 14_000 * this.random(), answers: 0 };
      return { ...usual, id: this.member(), ratings: {}, ...traits(number, usual) };
    });
  }

  /** As practice does, it takes the question that is nearest to a little under the player's rating. */
  aimedAt({ ratings }) {
    const aim = (ratings.count ?? UNRATED).rating - 190;
    const drawn = Array.from({ length: 6 }, () => this.pick(this.questions));
    return drawn.sort((a, b) => Math.abs(a.difficulty - aim) - Math.abs(b.difficulty - aim))[0];
  }

  /** `chanceOfMiss` takes the square and the question, and `sees` changes a square's count. Returns the answer's cost. */
  play(player, question = this.pick(this.questions), rest = {}) {
    const { chanceOfMiss = () => player.slips, sees = (square) => square.white, pace = () => 1 } = player;
    const counts = question.squares.map((square) => {
      const slip = this.random() < chanceOfMiss(square, question, player) ? this.pick([-1, -1, 1]) : 0;
      return { white: sees(square, question) + slip, black: square.black };
    });
    const error = counts.reduce((sum, { white }, at) => sum + Math.abs(white - question.squares[at].white), 0);
    const millis = Math.round(player.millis * pace(player) * (0.5 + this.random()));
    const squares = question.squares.map(({ square, ideas, ...counts }) => ({
      square,
      counts,
      ideas: ideas.map(IDEA.value),
    }));
    const given = Object.fromEntries(SQUARES.map((square, at) => [square, counts[at]]));
    this.now += 1_000;
    this.answer(player.id, { millis, error, facts: { question: { fen: question.fen, squares }, given }, ...rest });
    player.ratings = withRated(player.ratings, { ...question, error });
    player.answers++;
    return millis / 1000 + 30 * error;
  }

  rounds(count, players, questionFor = () => undefined) {
    for (let round = 0; round < count; round++) {
      for (const player of players.filter(({ leavesAfter }) => !(round >= leavesAfter)))
        this.play(player, questionFor(player));
    }
  }

  reset({ id }) {
    this.add('drill', id, 'recordReset', { lists: 'LISTS_BOTH' });
  }

  async study(topic, moment = this.now) {
    const { result } = await runStudy(await this.task(moment), { topic: TOPIC.value(topic) });
    const study = await studyMessage(this.context, result.value);
    const find = (keys) =>
      study.figures.find((figure) => Object.entries(keys).every(([key, value]) => figure[key] === value));
    return { ...study, find, findings: study.figures.filter(({ standsOut }) => standsOut) };
  }
}
