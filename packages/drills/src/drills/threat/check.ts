import { afterPassing, playLine } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { attacks } from 'chessops';
import type { Checker } from '../../positions/checker';
import {
  positionsOf,
  questionFen,
  settledPositions,
  type FoundPosition,
  type Line,
} from '../../positions/game-positions';
import { shuffled, type Random } from '../../random';
import { confirmPunished, confirmSafe, temptingCaptures } from '../../tactics/confirm';
import type { Replies, TacticLevel, ThreatFinding } from '../../tactics/findings';
import { Scanner } from '../../tactics/scanner';
import { NO_THREAT, THREAT_KINDS, threatKind } from './kinds';

/** What one game may cost. */
const MOST = { positions: 80, tactics: 20, confirmations: 6, calmConfirmations: 2 };
/** Or a move that attacks nothing would give "no threat" away. */
const MENACING_WEIGHT = 20;

/** The player passes in each settled position that a move of the game led to. */
function passesIn(game: Line) {
  const reached = new Map(positionsOf(game).map(({ ply, position }) => [ply, position]));
  return settledPositions(game).flatMap(({ ply }) => {
    const previous = reached.get(ply - 1);
    const [last] = previous ? playLine(previous, game.moves.slice(ply - 1, ply)) : [];
    const after = last && afterPassing(last.after);
    return last && after ? { ply, last, before: last.after, after } : [];
  });
}
type Pass = ReturnType<typeof passesIn>[number];

function looksMenacing({ last: { role, move }, before: { board, turn }, after }: Pass): boolean {
  return attacks({ role, color: after.turn }, move.to, board.occupied).intersects(board[turn]);
}

function found({ ply, last, before }: Pass, kind: string, replies: Replies): FoundPosition<string> {
  const payload: ThreatFinding = { ...replies, lastMove: last.san, previousFen: questionFen(last.before) };
  return { ply, fen: questionFen(before), kind, payload };
}

async function findThreats(passes: Pass[], engine: Engine, scanner: Scanner) {
  const threats = new Map<TacticLevel, FoundPosition<string>>();
  let [confirmations, tactics] = [0, 0];
  for (const pass of passes) {
    if (threats.size === 3 || confirmations === MOST.confirmations) break;
    const isPlain = temptingCaptures(pass).length > 0;
    if (isPlain ? threats.has(1) && threats.has(2) : threats.has(3) || ++tactics > MOST.tactics) continue;
    const likely = await scanner.punishingLevel(pass);
    if (!likely || threats.has(likely)) continue;
    confirmations++;
    const punished = await confirmPunished(engine, pass);
    if (punished) threats.set(punished.level, found(pass, threatKind(punished.level), punished.replies));
  }
  return [...threats.values()];
}

async function findCalm(passes: Pass[], engine: Engine, scanner: Scanner) {
  let confirmations = 0;
  for (const pass of passes) {
    if (temptingCaptures(pass).length > 0 || !(await scanner.holds(pass))) continue;
    const replies = await confirmSafe(engine, pass);
    if (replies) return [found(pass, NO_THREAT, replies)];
    if (++confirmations === MOST.calmConfirmations) break;
  }
  return [];
}

/** At most one threat for each level. Only a game that has one gives a "no threat", so no library is all calm. */
async function check(game: Line, engine: Engine, random: Random): Promise<FoundPosition<string>[]> {
  const [passes, scanner] = [shuffled(passesIn(game), random).slice(0, MOST.positions), new Scanner(engine)];
  const threats = await findThreats(passes, engine, scanner);
  if (threats.length === 0) return [];
  const menacingFirst = shuffled(passes, random, (pass) => (looksMenacing(pass) ? MENACING_WEIGHT : 1));
  return [...threats, ...(await findCalm(menacingFirst, engine, scanner))];
}

export const THREAT_CHECKER: Checker = { version: 1, kinds: THREAT_KINDS, check };
