import type { Status, Survey } from '@chessdrills/chess';
import { kingAttacks, makeSquare, squareFile, squareRank, type Square, type SquareSet } from 'chessops';
import { inEnglish } from '../../explanations/english';
import { explainer, placed, type Explanation } from '../../explanations/explanation';
import type { PieceReason } from './schemas';
import { REASONS } from './sentences';

/** The square being explained. */
export interface Scene {
  survey: Survey;
  square: Square;
  counting: SquareSet;
}

type Reason = Explanation<keyof typeof REASONS>;
const explain = explainer(REASONS);

/** Why a piece counts or does not, as one sentence with that piece as its subject. */
export function reasonFor(scene: Scene, status: Status): Pick<PieceReason, 'reason' | 'explanations' | 'involved'> {
  const why = status.piece.role === 'king' ? aboutKing : status.counts ? whyItCounts : whyNot;
  const explanation = why(scene, status);
  // The target is what the reason is about, and not another piece in it.
  const others = explanation.slots.filter(({ name, role }) => role && name !== 'piece' && name !== 'target');
  return {
    involved: [...new Set(others.flatMap(({ square }) => square ?? []))],
    reason: inEnglish(REASONS, [explanation]),
    explanations: [explanation],
  };
}

/** How a piece bears on the square, and the slots that most sentences share. */
function bearing({ survey, square }: Scene, { from, piece, front, pinners, checkers }: Status) {
  const { board } = survey.position;
  const own = board[piece.color];
  const distance = (to: Square) => Math.hypot(squareFile(to) - squareFile(from), squareRank(to) - squareRank(from));
  const at = (where: Square) => placed(board, where);
  const outwards = (squares: SquareSet) => [...squares].sort((a, b) => distance(a) - distance(b)).map(at);
  return {
    at,
    outwards,
    verb: own.has(square) ? 'defends' : board.has(square) ? 'attacks' : 'covers',
    way: front.isEmpty() ? '' : front.subsetOf(own) ? 'FromBehind' : 'ByXray',
    slots: {
      piece: at(from),
      square: makeSquare(square),
      // No sentence about an empty square names a target.
      target: at(board.has(square) ? square : from),
      front: outwards(front),
      pinners: outwards(pinners),
      checkers: outwards(checkers),
    },
  } as const;
}

function whyItCounts(scene: Scene, status: Status): Reason {
  const { survey, square } = scene;
  const { rule, front, pinners, checkers, discovery } = status;
  const { at, verb, way, slots } = bearing(scene, status);
  const plain = () => explain(`count.${verb}${way}`, slots);
  switch (rule) {
    case 'pin':
      if (front.nonEmpty()) return explain(`count.${verb}ThroughPinner`, slots);
      if (pinners.has(square)) return explain('count.takesPinner', { ...slots, pinner: at(square) });
      return explain('count.coversAlongPin', slots);
    case 'releasedPin': {
      const [pinner, another] = slots.pinners;
      if (!pinner || another) return explain('count.releasedByPinners', slots);
      return explain('count.releasedByPinner', { ...slots, pinner, role: pinner.role });
    }
    case 'check':
      if (checkers.has(square)) return explain(`count.takesChecker${way}`, slots);
      return explain(
        survey.check?.answers.has(square) ? `count.blocksCheck${way}` : 'count.takesCheckerEnPassant',
        slots,
      );
    case 'discovery':
      return discovery ? explain('count.discoversCheck', { ...slots, checker: at(discovery.checker) }) : plain();
    case 'skewer':
      return explain(`count.${verb}BySkewer`, slots);
    case 'behindKing':
      return explain(`count.${verb}BehindKing`, slots);
    case 'kingSquare':
      return explain('count.givesCheck', slots);
    case 'direct':
    case 'xray':
      return plain();
  }
}

function whyNot(scene: Scene, status: Status): Reason {
  const { survey, counting } = scene;
  const { rule, piece, front, pinners, checkers, discovery } = status;
  const { at, outwards, slots } = bearing(scene, status);
  const own = survey.position.board[piece.color];
  const kings = front.intersect(survey.position.board.king);
  const blockedBy = (blockers: SquareSet) => ({ ...slots, front: outwards(blockers) });
  if (rule === 'kingSquare') return explain('count.givesNoCheck', slots);
  if (rule === 'check') return explain(checkers.moreThanOne() ? 'count.inDoubleCheck' : 'count.inCheck', slots);
  if (rule === 'pin') {
    const joining = outwards(pinners.intersect(counting));
    if (joining.length === 0) return explain('count.pinned', slots);
    return explain('count.staysPinned', { ...slots, pinners: outwards(pinners.diff(counting)), joining });
  }
  if (rule === 'discovery' && discovery) {
    const [discoverer, checker] = [at(discovery.discoverer), at(discovery.checker)];
    return explain('count.noTimeToRecapture', { ...slots, discoverer, checker });
  }
  if (rule === 'skewer') return explain('count.noSkewer', blockedBy(kings.diff(own)));
  if (rule === 'behindKing') {
    if (kings.isDisjoint(own)) return explain('count.blockedByEnemyKing', blockedBy(kings));
    return explain('count.stuckBehindKing', blockedBy(kings.intersect(own)));
  }
  return explain('count.stuck', blockedBy(front.diff(counting).diff(kings)));
}

function aboutKing(scene: Scene, status: Status): Reason {
  const { survey, square } = scene;
  const { rule, counts, flags } = status;
  const { verb, slots } = bearing(scene, status);
  if (rule === 'skewer' && survey.check) {
    if (!counts) return explain('count.drivenAway', slots);
    const escapes = [...survey.check.escapes.intersect(kingAttacks(square))].map(makeSquare);
    return explain(`count.${verb}AfterEscape`, { ...slots, escapes });
  }
  if (rule === 'discovery') return explain('count.defendsDespiteDiscovery', slots);
  return explain(verb === 'defends' || flags.includes('LEGAL') ? `count.${verb}` : `count.${verb}Unsafely`, slots);
}
