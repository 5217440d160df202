import { prizesOf, type Combination, type Prize } from './combination';
import { discoveriesBy, discovery, type Discovery } from './discovery';
import { fork, type Fork } from './fork';
import { loosePiece, type LoosePiece } from './loose-piece';
import { costlyMateThreat, mate, type Mate, type MateThreat } from './mate';
import { lostDefender, overload, type Overload } from './overload';
import { brokenPin, pinnedDefender, pinnedGuard, pinnedTarget, type Pin } from './pin';
import { promotion, type Promotion } from './promotion';
import { skewer, type Skewer } from './skewer';
import { trapped, type Trapped } from './trapped';

/** A motif with its pieces. `at` is how many of the line's moves have been played where its squares are true. */
export type Tactic = LoosePiece | Fork | Pin | Skewer | Discovery | Trapped | Overload | Mate | MateThreat | Promotion;

/** Where several account for one capture, the one that a player would name comes first. */
const DETECTORS = [brokenPin, discovery, skewer, fork, pinnedTarget, pinnedDefender, trapped, overload];

/** What begins after this many plies is an accident of the engine's line. */
const LATEST = 7;

function tacticsFor(combination: Combination, prize: Prize): Tactic[] {
  const found = DETECTORS.flatMap((detect) => detect(combination, prize) ?? []).filter(({ at }) => at <= LATEST);
  const loose = loosePiece(combination, prize);
  if (!loose) return found;
  if (prize.index > 0) return found.length > 0 ? found : [loose];
  const isPlain = loose.kind !== 'outnumbered' && !found.some(({ at }) => at < 0);
  return isPlain ? [loose, ...found] : [...found, loose];
}

function tacticsOfMate({ plies }: Combination): (Tactic | undefined)[] {
  const index = plies.length - 1;
  const last = plies[index];
  if (!last) return [];
  const uncovered = plies.flatMap((ply, place) => (place % 2 ? [] : discoveriesBy(ply, place).slice(0, 1)));
  return [
    mate(last, index),
    pinnedGuard(last, index),
    lostDefender(plies, index - 2, last),
    uncovered.find(({ at, target }) => plies[at - 1]?.after.board.king.has(target)),
  ];
}

function tacticsOfGain(combination: Combination): (Tactic | undefined)[] {
  const prizes = prizesOf(combination);
  const found = prizes.flatMap((prize) => tacticsFor(combination, prize));
  const promoted = promotion(combination);
  const [greatest] = prizes;
  if (found.length === 0 && !promoted) return [greatest && costlyMateThreat(combination, greatest)];
  const isPieceWon = greatest && greatest.gain >= 3 && greatest.index === 0 && !greatest.ply.move.promotion;
  return isPieceWon ? [...found, promoted] : [promoted, ...found];
}

/** What wins the material, or mates, in a cut line: the main tactic, and at most one of another motif. */
export function findTactics(combination: Combination): Tactic[] {
  const mates = combination.plies.at(-1)?.after.isCheckmate();
  const found = (mates ? tacticsOfMate(combination) : tacticsOfGain(combination)).filter((each) => each !== undefined);
  return found.filter(({ motif }, place) => found.findIndex((other) => other.motif === motif) === place).slice(0, 2);
}
