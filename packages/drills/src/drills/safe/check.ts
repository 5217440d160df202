import { playLine, positionFromFen } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import type { Checker } from '../../positions/checker';
import { questionFen, settledPositions, type FoundPosition, type Line } from '../../positions/game-positions';
import { shuffled, type Random } from '../../random';
import { confirmPunished, confirmSafe, temptingCaptures } from '../../tactics/confirm';
import type { Replies, SafeFinding, TacticLevel } from '../../tactics/findings';
import { Scanner } from '../../tactics/scanner';
import { candidatesIn, PLANNED_WITHIN_PLIES, type Candidate } from './candidates';
import { SAFE_KINDS, safeKind } from './kinds';

/** What one game may cost. */
const MOST = { positions: 18, moves: 12, confirmations: 5 };

/** The likeliest moves of some positions, each scanned. */
async function candidatesOf(game: Line, scanner: Scanner, random: Random): Promise<Candidate[]> {
  const likelyFirst = (candidates: Candidate[]) => shuffled(candidates, random, ({ appeal }) => appeal);
  const positions = shuffled(settledPositions(game), random).slice(0, MOST.positions);
  const reach = Math.max(0, ...positions.map(({ ply }) => ply)) + PLANNED_WITHIN_PLIES;
  const played = playLine(positionFromFen(game.startFen), game.moves.slice(0, reach)).map(({ move }) => move);
  const all = [];
  for (const reached of positions) {
    const planned = played.slice(reached.ply, reached.ply + PLANNED_WITHIN_PLIES);
    const candidates = likelyFirst(candidatesIn(reached, planned)).slice(0, MOST.moves);
    await scanner.scanMoves(reached.position, candidates);
    all.push(...candidates.filter((candidate) => scanner.hasSeen(candidate)));
  }
  return likelyFirst(all);
}

function found({ ply, before, san }: Candidate, level: TacticLevel, replies: Replies): FoundPosition<string> {
  const payload: SafeFinding = { ...replies, move: san };
  return { ply, fen: questionFen(before), kind: safeKind(replies.punishments.length === 0, level), payload };
}

/**
 * At most one unsafe move for each level, and for each a safe move that looks the same. So in any library, however
 * small, nothing on the surface of a move tells which it is.
 */
async function check(game: Line, engine: Engine, random: Random): Promise<FoundPosition<string>[]> {
  const scanner = new Scanner(engine);
  const candidates = await candidatesOf(game, scanner, random);
  const pairs = new Map<TacticLevel, FoundPosition<string>[]>();
  const isFree = ({ ply }: Candidate) => ![...pairs.values()].flat().some((used) => used.ply === ply);

  async function partnerOf(unsafe: Candidate, level: TacticLevel): Promise<Candidate | undefined> {
    // A position is asked once, unless it is all that there is.
    const isElsewhere = ({ ply }: Candidate) => ply !== unsafe.ply || game.moves.length === 0;
    for (const other of candidates.filter((it) => it.look === unsafe.look && isElsewhere(it) && isFree(it))) {
      if (level < 3 && temptingCaptures(other).length > 0) continue;
      if (await scanner.holds(other)) return other;
    }
    return undefined;
  }

  let confirmations = 0;
  for (const unsafe of candidates) {
    if (pairs.size === 3 || confirmations === MOST.confirmations) break;
    const isPlain = temptingCaptures(unsafe).length > 0;
    if (!isFree(unsafe) || (isPlain ? pairs.has(1) && pairs.has(2) : pairs.has(3))) continue;
    const likely = await scanner.punishingLevel(unsafe);
    const safe = likely && !pairs.has(likely) && (await partnerOf(unsafe, likely));
    if (!safe) continue;

    confirmations++;
    const punished = await confirmPunished(engine, unsafe);
    const sound = punished && !pairs.has(punished.level) && (await confirmSafe(engine, safe));
    if (!punished || !sound || (sound.traps.length > 0 && punished.level < 3)) continue;
    pairs.set(punished.level, [found(unsafe, punished.level, punished.replies), found(safe, punished.level, sound)]);
  }
  return [...pairs.values()].flat();
}

export const SAFE_CHECKER: Checker = { version: 1, kinds: SAFE_KINDS, check };
