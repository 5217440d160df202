import {
  bearingOn,
  capturedSquare,
  matingMove,
  mateThreat,
  targetsOf,
  threatTo,
  worthOn,
  xraysOf,
  type Ply,
} from '@chessdrills/chess';
import { attacks, makeSquare, SquareSet, type Square } from 'chessops';
import { castlingSide } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import { placed } from '../../../explanations/explanation';
import { explain, type Remark } from './sentences';

type Teller = (ply: Ply, previous?: Ply) => Remark | undefined | false;

const all = ({ board }: Ply['after'], squares: Iterable<Square>) => [...squares].map((at) => placed(board, at));

/** The squares that the piece reaches now, and did not before. */
export function newlyCovered({ before, after, move: { from, to } }: Ply): SquareSet {
  const [was, is] = [before.board.get(from), after.board.get(to)];
  if (!was || !is) return SquareSet.empty();
  return attacks(is, to, after.board.occupied).diff(attacks(was, from, before.board.occupied));
}

function newTargets(ply: Ply): Square[] {
  const covered = newlyCovered(ply);
  return targetsOf(ply.after, ply.move.to).filter((at) => covered.has(at) && !ply.after.board.king.has(at));
}

const mates: Teller = ({ san: move, after }) => after.isCheckmate() && explain('move.mates', { move });

const stopsMate: Teller = ({ san: move, before, after }) => {
  const threat = mateThreat(before);
  if (!threat || after.isCheck() || matingMove(after)) return undefined;
  const passed = before.clone();
  passed.turn = after.turn;
  return explain('move.stopsMate', { move, threat: makeSan(passed, threat) });
};

const takes: Teller = (ply, previous) => {
  const { san: move, captured, before, after } = ply;
  if (!captured) return undefined;
  const isBack = previous?.captured && previous.move.to === ply.move.to;
  if (isBack) return explain('move.takesBack', { move, square: makeSquare(ply.move.to) });
  const isDefended = bearingOn(after, ply.move.to, after.turn).length > 0;
  return explain(isDefended ? 'move.takes' : 'move.takesUndefended', {
    move,
    target: placed(before.board, capturedSquare(ply)),
  });
};

const meetsCheck: Teller = ({ san: move, before }) =>
  before.isCheck() && explain('move.meetsCheck', { move, checkers: all(before, before.ctx().checkers) });

const checks: Teller = ({ san: move, after }) => after.isCheck() && explain('move.checks', { move });

const escapes: Teller = ({ san: move, role, before, after, move: { from, to } }) => {
  if (role === 'king' || threatTo(before, from) <= 0 || threatTo(after, to) > 0) return undefined;
  const attackers = bearingOn(before, from, after.turn).filter((at) => !bearingOn(after, to, after.turn).includes(at));
  return attackers.length > 0 && explain('move.escapes', { move, role, attackers: all(before, attackers) });
};

/** The attacked pieces of its own side that it now defends, the most endangered first. */
function newlyDefended(ply: Ply): Square[] {
  const { before, after } = ply;
  return [...newlyCovered(ply).intersect(after.board[before.turn]).diff(after.board.king)]
    .filter((at) => bearingOn(after, at, after.turn).length > 0 && threatTo(after, at) <= 0)
    .sort((one, other) => threatTo(before, other) - threatTo(before, one));
}

const defends =
  (isThreatened: boolean): Teller =>
  (ply) => {
    const { san: move, before, after } = ply;
    const [at] = newlyDefended(ply);
    if (at === undefined || threatTo(before, at) > 0 !== isThreatened) return undefined;
    const attackers = all(after, bearingOn(after, at, after.turn));
    return explain('move.defends', { move, defended: placed(after.board, at), attackers });
  };

const pins: Teller = ({ san: move, before, after, move: { to } }) => {
  const worth = (at: Square) => worthOn(after.board, at);
  const pin = xraysOf(after, before.turn).find(
    ({ attacker, front, behind }) =>
      attacker === to && !after.board.pawn.has(front) && worth(behind) > Math.max(worth(front), worth(to)),
  );
  // A piece that can take along the line is not held by it.
  if (!pin || targetsOf(after, pin.front).includes(to)) return undefined;
  return explain('move.pins', { move, front: placed(after.board, pin.front), behind: placed(after.board, pin.behind) });
};

const attacksPiece: Teller = (ply) => {
  const { san: move, after } = ply;
  const targets = newTargets(ply).filter((at) => !after.board.pawn.has(at) || threatTo(after, at) > 0);
  return targets.length > 0 && explain('move.attacks', { move, targets: all(after, targets) });
};

const pressesPawn: Teller = (ply) => {
  const { san: move, role, after } = ply;
  const targets = newTargets(ply);
  if (role === 'pawn') return targets.length > 0 && explain('move.challenges', { move, targets: all(after, targets) });
  const weak = targets.find((at) => bearingOn(after, at, after.turn).join() === String(after.board.kingOf(after.turn)));
  return weak !== undefined && explain('move.aims', { move, target: placed(after.board, weak) });
};

const supports: Teller = (ply) => {
  const { san: move, role, before, after } = ply;
  const [at] = newlyCovered(ply).intersect(SquareSet.center()).intersect(after.board.pieces(before.turn, 'pawn'));
  return role === 'pawn' && at !== undefined && explain('move.supports', { move, supported: placed(after.board, at) });
};

const OF_ANY_MOVE = [mates, stopsMate, checks];
const MOST_TELLING_FIRST = [
  ...[mates, stopsMate, takes, meetsCheck, checks, escapes, defends(true)],
  ...[pins, attacksPiece, defends(false), pressesPawn, supports],
];

/** The most telling thing that a move does to the other pieces, if it does any. */
export function tellPoint(ply: Ply, previous?: Ply): Remark | undefined {
  for (const tell of castlingSide(ply.before, ply.move) ? OF_ANY_MOVE : MOST_TELLING_FIRST) {
    const remark = tell(ply, previous);
    if (remark) return remark;
  }
  return undefined;
}
