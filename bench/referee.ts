// Holds the shipped questions against another engine. It shares only the rules of chess with the checkers.
import {
  afterPassing,
  allMoves,
  bestExchange,
  DROPS,
  hangingPieces,
  playLine,
  positionFromFen,
  winningChances,
} from '@chessdrills/chess';
import { CHECKERS, readShipped, seededRandom, shuffled, type FoundPosition } from '@chessdrills/drills';
import type { Replies } from '@chessdrills/drills/tactics/findings';
import { UciEngine, type Engine } from '@chessdrills/engine';
import { childProcess } from '@chessdrills/engine/child-process';
import { opposite, type Chess } from 'chessops';
import { makeFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { readFileSync } from 'node:fs';
import type { Benchmark, Result } from './measure';

/** Where Debian's `stockfish` package puts it. */
export const REFEREE = process.env['BENCH_REFEREE'] ?? '/usr/games/stockfish';
const QUESTIONS = Number(process.env['BENCH_QUESTIONS'] ?? 300);
const NODES = 150_000;
const MOST_CONTRADICTED = 0.02;
/** A reply that punishes by less, or a capture that is this much worse than declining, is not what we say it is. */
const DIVIDE = 0.1;

type Chances = (position: Chess, among?: string[]) => Promise<number>;
/** What the referee has against a question. */
interface Objection {
  contradiction?: string;
  /** It rates an answer that we mark wrong as good as ours. */
  isUnfair?: boolean;
}

const movesIn = (position: Chess) => allMoves(position).map((move) => ({ ...move, san: makeSan(position, move) }));
const sans = (moves: { san: string }[]) => moves.map(({ san }) => san);

/** A question of safe, or with no move, of threat. */
async function refereeReplies({ fen, payload }: FoundPosition<string>, chances: Chances): Promise<Objection> {
  const { move, punishments } = payload as Replies & { move?: string };
  const before = positionFromFen(fen);
  const after = (move ? playLine(before, [move])[0]?.after : afterPassing(before)) ?? before;
  const accepted = punishments.map(([first = '']) => first);
  const others = sans(movesIn(after)).filter((san) => !accepted.includes(san));
  const [base, other] = [await chances(before), await chances(after, others)];
  if (accepted.length === 0) return base + other < DROPS.mistake ? {} : { contradiction: `drops by ${base + other}` };

  const ours = [];
  for (const reply of accepted) ours.push(await chances(after, [reply]));
  const [best, worst] = [Math.max(...ours), Math.min(...ours)];
  const isUnfair = other > best - DROPS.holds;
  if (base + worst < DIVIDE) return { contradiction: `${accepted.join()} punishes by ${base + worst}`, isUnfair };
  return Math.max(other, best) - worst < DROPS.mistake ? { isUnfair } : { contradiction: 'a reply errs', isUnfair };
}

async function refereeHanging({ fen }: FoundPosition<string>, chances: Chances): Promise<Objection> {
  const start = positionFromFen(fen);
  for (const position of [start, afterPassing(start) ?? start]) {
    const [moves, hanging] = [movesIn(position), hangingPieces(position)];
    const captures = moves.filter(({ to }) => position.board[opposite(position.turn)].has(to));
    if (captures.length === 0) continue;
    const quiet = await chances(position, sans(moves.filter((move) => !captures.includes(move))));
    const other = await chances(position, sans(captures.filter(({ to }) => !hanging?.has(to))));
    if (other - quiet >= DROPS.mistake) return { contradiction: `another capture gains ${other - quiet}` };
    for (const { from, to, san, promotion = 'queen' } of captures.filter(({ to }) => hanging?.has(to))) {
      if (bestExchange(position, to).capturers[0] !== from || promotion !== 'queen') continue;
      const drop = Math.max(quiet, other) - (await chances(position, [san]));
      if (drop >= DIVIDE) return { contradiction: `${san} drops by ${drop}` };
    }
  }
  return {};
}

async function refereeDrill(name: string, version: number, engine: Engine): Promise<Result> {
  const chances: Chances = async (position, among) => {
    if (among?.length === 0) return -1;
    const { lines } = await engine.search({ fen: makeFen(position.toSetup()), nodes: NODES, among });
    return winningChances(lines[0].score);
  };
  const shipped = [...readShipped(readFileSync(`data/checked/${name}.jsonl`, 'utf8'), version).values()].flat();
  const questions = shuffled(shipped, seededRandom(1)).slice(0, QUESTIONS);
  let [contradicted, unfair] = [0, 0];
  for (const question of questions) {
    const { contradiction, isUnfair } = await (name === 'hanging' ? refereeHanging : refereeReplies)(question, chances);
    if (contradiction) contradicted++;
    if (isUnfair) unfair++;
    if (contradiction ?? isUnfair) console.log(`  ${question.kind} ${question.fen}: ${contradiction ?? 'unfair'}`);
  }
  return {
    name: `Questions of ${name}, before the referee`,
    figures: `${contradicted} of ${questions.length} contradicted; ${unfair} mark an equally good reply wrong`,
    target: `at most ${100 * MOST_CONTRADICTED}%, and none`,
    met: contradicted <= MOST_CONTRADICTED * questions.length && unfair === 0,
  };
}

export const referee: Benchmark = () =>
  Promise.all(
    CHECKERS.map(({ name, version }) => {
      const engine = new UciEngine(childProcess(REFEREE));
      return refereeDrill(name, version, engine).finally(() => engine.close());
    }),
  );
