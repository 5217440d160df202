import { prizesOf, quietMovesBefore, type Combination, type Prize } from './combination';
import { discoveriesBy, discovery, discoveryByCapture, type Discovery } from './discovery';
import { firstThreat } from './first-threat';
import { fork, type Fork } from './fork';
import { loosePiece, type LoosePiece } from './loose-piece';
import { costlyMateThreat, mate, type Mate, type MateThreat } from './mate';
import { lostDefender, overload, type Overload } from './overload';
import { brokenPin, pinnedDefender, pinnedGuard, pinnedTarget, type Pin } from './pin';
import { promotion, type Promotion } from './promotion';
import { failedRecapture, type FailedRecapture } from './recapture';
import { skewer, type Skewer } from './skewer';
import { trapped, type Trapped } from './trapped';

/** A motif with its pieces. `at` is how many of the line's moves have been played where its squares are true. */
export type Tactic =
  LoosePiece | Fork | Pin | Skewer | Discovery | Trapped | Overload | Mate | MateThreat | Promotion | FailedRecapture;

/** Where several account for one capture, the one that a player would name comes first. */
const DETECTORS = [
  brokenPin,
  discovery,
  skewer,
  fork,
  pinnedTarget,
  pinnedDefender,
  trapped,
  discoveryByCapture,
  overload,
  failedRecapture,
];

/** What takes more than one quiet move to set up, or comes late, is an accident of the engine's line. */
const isForced = (combination: Combination, { at }: Tactic) => at <= 7 && quietMovesBefore(combination, at - 1) <= 1;

/** So is a tactic from the third move on that wins only a pawn. */
const isStrayPawn = ({ gain }: Prize, { at }: Tactic) => gain < 2 && at > 3;

function tacticsFor(combination: Combination, prize: Prize): Tactic[] {
  const all = DETECTORS.flatMap((detect) => detect(combination, prize) ?? []).filter(
    (each) => isForced(combination, each) && !isStrayPawn(prize, each),
  );
  // A piece that is driven away, or given up for the attacker, is a by-product of most other tactics.
  const firm = all.filter(({ kind }) => kind !== 'driven' && kind !== 'taken');
  const found = firm.length > 0 ? firm : all.slice(0, 1);
  const loose = loosePiece(combination, prize);
  if (!loose) return found;
  if (prize.index > 0) return found.length === 0 && quietMovesBefore(combination, prize.index) === 0 ? [loose] : found;
  return found[0]?.kind === 'broken' ? [...found, loose] : [loose, ...found];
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
  const [greatest] = prizes;
  const plain = greatest?.index === 0 ? tacticsFor(combination, greatest) : [];
  // A piece that is simply taken needs nothing that follows to explain it.
  const isSimple = plain.some(({ kind }) => kind === 'undefended' || kind === 'cheaperAttacker');
  const isCount = ({ kind }: Tactic) => Number(kind === 'outnumbered');
  const all = isSimple ? plain : prizes.flatMap((prize) => tacticsFor(combination, prize));
  const found = all.sort((a, b) => isCount(a) - isCount(b));
  const promoted = promotion(combination);
  if (found.length === 0 && !promoted) {
    const threats = prizes.flatMap((prize) => costlyMateThreat(combination, prize) ?? []);
    return [firstThreat(combination), ...threats.filter((threat) => isForced(combination, threat))];
  }
  const isPieceWon = greatest && greatest.gain >= 3 && greatest.index === 0 && !greatest.ply.move.promotion;
  const opening = found.some(({ at }) => at <= 1) ? undefined : firstThreat(combination);
  return isPieceWon ? [...found, promoted, opening] : [promoted, ...found, opening];
}

/** What wins the material, or mates, in a cut line: the main tactic, and at most one of another motif. */
export function findTactics(combination: Combination): Tactic[] {
  const mates = combination.plies.at(-1)?.after.isCheckmate();
  const found = (mates ? tacticsOfMate(combination) : tacticsOfGain(combination)).filter((each) => each !== undefined);
  return found.filter(({ motif }, place) => found.findIndex((other) => other.motif === motif) === place).slice(0, 2);
}
