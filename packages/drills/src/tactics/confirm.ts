// Asks the engine what the opponent can do once the player has moved, or passed.
import {
  allMoves,
  bestExchange,
  cutLine,
  DROPS,
  hangingPieces,
  materialLead,
  playLine,
  winningChances,
  type CutLine,
} from '@chessdrills/chess';
import type { Engine, Variation } from '@chessdrills/engine';
import type { Chess, NormalMove } from 'chessops';
import { makeSan } from 'chessops/san';
import { questionFen } from '../positions/game-positions';
import type { Replies, TacticLevel } from './findings';

export const NODES = { scan: 2_000, scanAMove: 700, confirm: 30_000, alternative: 20_000 };

/** A stronger engine moves each figure a little, so a question must clear the rules by this much. */
const MARGIN = 0.05;
/** Beyond these winning chances, the game is won or lost already. */
const DECIDED = 0.5;
/** Three moves, and the recapture that ends the last. */
const MOST_PLIES = 6;
const MOST_REPLIES = 3;
/** A lost pawn does not explain a greater drop. */
const MOST_FOR_A_PAWN = 0.5;
/** Enough to show that a cut line ends at rest. */
export const KEPT_PLIES = 12;

/** The player's move or pass, between two positions. */
export interface Turn {
  before: Chess;
  after: Chess;
}

export async function bestLine(engine: Engine, position: Chess, nodes: number, among?: string[]) {
  const { engine: name, lines } = await engine.search({ fen: questionFen(position), nodes, among });
  return { name, moves: lines[0].moves.slice(0, KEPT_PLIES), score: lines[0].score };
}

export const chancesOf = ({ score }: Variation) => winningChances(score);

/** Undefined for a plain capture whose line wanders off to other squares, as that shows nothing well. */
export function levelOf(turn: Turn, { plies, mates }: CutLine): TacticLevel | undefined {
  const square = plies[0]?.move.to;
  if (mates || !temptingCaptures(turn).some(({ to }) => to === square)) return 3;
  if (!plies.every(({ captured, move }) => captured && move.to === square)) return undefined;
  return plies.length === 1 ? 1 : 2;
}

/** The level of a reply that wins material or mates soon enough, and whose gain is why the player's chances drop. */
function punishingLevel(turn: Turn, chances: number, reply: Variation): TacticLevel | undefined {
  const [cut, drop] = [cutLine(turn.after, reply.moves, turn.before.board), chances + chancesOf(reply)];
  const explains = 'mate' in reply.score ? cut.mates : cut.gain > 1 || (cut.gain === 1 && drop < MOST_FOR_A_PAWN);
  return explains && drop >= DROPS.blunder && cut.plies.length <= MOST_PLIES ? levelOf(turn, cut) : undefined;
}

export function holds({ before, after }: Turn, chances: number, reply: Variation): boolean {
  const { gain, mates } = cutLine(after, reply.moves, before.board);
  return chances + chancesOf(reply) < DROPS.holds && gain === 0 && !mates;
}

/** The opponent's captures that, by the exchange on their square alone, win more than the player's move took. */
export function temptingCaptures({ before, after }: Turn): NormalMove[] {
  const taken = materialLead(after.board, before.turn) - materialLead(before.board, before.turn);
  const targets = (hangingPieces(after) ?? after.board.occupied).intersect(after.board[before.turn]);
  const moves = targets.isEmpty() ? [] : allMoves(after);
  return [...targets].flatMap((to) => {
    const { gain, capturers } = bestExchange(after, to);
    return (gain > taken && moves.find((move) => move.to === to && move.from === capturers[0])) || [];
  });
}

/** The player's winning chances, unless the game is won or lost already. */
export function undecided(line: Variation): number | undefined {
  return Math.abs(chancesOf(line)) < DECIDED ? chancesOf(line) : undefined;
}

/**
 * Every reply that punishes. Undefined unless they are of one level, and stand clear of all the others. If the turn
 * `isChosen` by a set's maker, it is enough that every other reply is a mistake, even if it too leaves the player worse.
 */
export async function clearPunishments(
  engine: Engine,
  turn: Turn,
  chances: number,
  best: Variation,
  nodes: number,
  isChosen = false,
) {
  const level = punishingLevel(turn, chances, best);
  if (!level) return undefined;
  const punishments = [best.moves];
  const legal = allMoves(turn.after).map((move) => makeSan(turn.after, move));
  for (;;) {
    const others = legal.filter((san) => !punishments.some(([first]) => first === san));
    if (others.length === 0) return { level, punishments };
    const next = await bestLine(engine, turn.after, nodes, others);
    const [behind, drop] = [chancesOf(best) - chancesOf(next), chances + chancesOf(next)];
    if (behind >= DROPS.mistake + MARGIN && (isChosen || drop < DROPS.mistake)) return { level, punishments };
    const itsLevel = punishingLevel(turn, chances, next);
    const isAsGood = isChosen ? itsLevel !== undefined : behind < DROPS.mistake - MARGIN && itsLevel === level;
    if (!isAsGood || punishments.push(next.moves) > MOST_REPLIES) return undefined;
  }
}

export async function confirmPunished(engine: Engine, turn: Turn, { isChosen = false } = {}) {
  const chances = undecided(await bestLine(engine, turn.before, NODES.confirm));
  if (chances === undefined) return undefined;
  const best = await bestLine(engine, turn.after, NODES.confirm);
  const clear = await clearPunishments(engine, turn, chances, best, NODES.alternative, isChosen);
  return clear && { level: clear.level, replies: { engine: best.name, punishments: clear.punishments, traps: [] } };
}

export async function confirmSafe(engine: Engine, turn: Turn): Promise<Replies | undefined> {
  const chances = undecided(await bestLine(engine, turn.before, NODES.confirm));
  return chances === undefined ? undefined : confirmHolds(engine, turn, chances);
}

/** Undefined unless the player's chances hold, no material goes, and each tempting capture is refuted. */
export async function confirmHolds(engine: Engine, turn: Turn, chances: number): Promise<Replies | undefined> {
  const { after } = turn;
  const best = await bestLine(engine, after, NODES.confirm);
  if (best.moves.length === 0 || !holds(turn, chances, best)) return undefined;

  const traps = [];
  for (const capture of temptingCaptures(turn)) {
    const tried = await bestLine(engine, after, NODES.alternative, [makeSan(after, capture)]);
    const [taking] = playLine(after, tried.moves);
    const refuted = taking && punishingLevel(taking, chancesOf(best), replyTo(tried));
    if (!refuted) return undefined;
    traps.push(tried.moves);
  }
  return { engine: best.name, punishments: [], traps };
}

/** The rest of a line after its first move, from the other side. */
export function replyTo({ moves, score }: Variation): Variation {
  return { moves: moves.slice(1), score: 'cp' in score ? { cp: -score.cp } : { mate: -score.mate } };
}
