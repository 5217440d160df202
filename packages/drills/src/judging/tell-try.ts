import {
  bearingOn,
  capturedSquare,
  cutLine,
  firstMoves,
  isCrowded,
  materialLead,
  playLine,
  type Ply,
} from '@chessdrills/chess';
import { opposite, type Chess, type Color, type Square } from 'chessops';
import { playExchange } from '../drills/hanging/exchange';
import { placed } from '../explanations/explanation';
import { explain, joined, sansOf, say, type Account, type Reason } from './account';
import { arrow, firstArrow } from './arrows';
import { balanceOf } from './balance';
import { playMove } from './given';
import { movesToMate } from './outcome';
import { tellCombination } from './tell-combination';

/** An attempt to win the piece on `square`, and why it comes to nothing. */
export interface Try {
  square: Square;
  plies: Ply[];
  account: Account;
}

/** What `side` comes out of some moves with, counting a capture that came just before them. */
function gainOver(plies: Ply[], side: Color, earlier?: Ply): number {
  const [since, end] = [(earlier ?? plies[0])?.before, plies.at(-1)?.after];
  return since && end ? materialLead(end.board, side) - materialLead(since.board, side) : 0;
}

function loss(plies: Ply[], side: Color, earlier?: Ply): Reason {
  const { won, lost, promotions } = balanceOf(earlier ? [earlier, ...plies] : plies, side);
  const code = promotions.length > 0 ? 'sound.behind' : won.length > 0 ? 'sound.losesFor' : 'sound.loses';
  return explain(code, { line: sansOf(plies), side, won, lost });
}

function whyUntaken(start: Chess, square: Square, from: Square): Account {
  const [piece, attacker] = [placed(start.board, square), placed(start.board, from)];
  if (attacker.role === 'king') {
    const guards = bearingOn(start, square, piece.color).slice(0, 1);
    return say(
      explain('sound.kingCannotTake', { piece }),
      ...guards.map((guard) => arrow('defence', guard, square, 0)),
    );
  }
  const isChecker = start.ctx().checkers.singleSquare() === square;
  if (start.isCheck() && !isChecker) return say(explain('sound.inCheck', { side: start.turn, piece }));
  return say(explain('sound.attackerPinned', { attacker, piece }));
}

/** The exchange on one square, after the player's `move` if there is one. Undefined if that exchange does win. */
export function tellExchange(start: Chess, square: Square, move?: Ply): Try | undefined {
  const side = start.turn;
  const [attacker] = bearingOn(start, square, side);
  if (attacker === undefined || isCrowded(start)) return undefined;
  const plies = playLine(
    start,
    playExchange(start, square).captures.map(({ san }) => san),
  );
  if (plies.length === 0) return { square, plies, account: whyUntaken(start, square, attacker) };

  const paid = move?.captured && move.move.to === square ? move : undefined;
  const gain = gainOver(plies, side, paid);
  if (gain > 0) return undefined;
  const ending =
    gain < 0 ? loss(plies, side, paid) : explain(paid ? 'sound.trade' : 'sound.even', { line: sansOf(plies) });
  const guards = plies.filter((_, index) => index % 2).map((ply) => ply.move.from);
  const values = { piece: placed(start.board, square), defenders: guards.map((from) => placed(start.board, from)) };
  const defence = guards.map((from) => arrow('defence', from, square, 0));
  const defended = guards.length > 0 ? say(explain('sound.defended', values), ...defence) : undefined;
  return { square, plies, account: joined([defended, say(ending, ...firstArrow(plies))]) };
}

/** A capture that wins its exchange, and the engine's answer to it. */
export function tellTrap(start: Chess, [capture = '', ...answer]: readonly string[], move?: Ply): Try {
  const side = start.turn;
  const bait = playMove(start, capture);
  const square = capturedSquare(bait);
  const values = { move: bait.san, piece: placed(start.board, square) };
  const outright = cutLine(bait.after, answer, start.board);
  const { plies: cut, mates } = outright.plies.length > 0 ? outright : cutLine(bait.after, answer);
  const plies = [bait, ...cut];
  const paid = move?.captured ? move : undefined;
  const gain = gainOver(plies, side, paid);
  if (!mates && (cut.length === 0 || gain > 0)) {
    const shown = firstMoves(start, [capture, ...answer]);
    const line = sansOf(shown);
    const isLevel = gainOver(shown, side, paid) <= 0;
    const reasons = isLevel
      ? [explain('sound.trap', values), explain('sound.trapLevel', { line, side })]
      : [explain('sound.trapCompensated', { ...values, line })];
    return { square, plies: shown, account: { reasons, arrows: firstArrow(shown) } };
  }

  const combination = { start: bait.after, side: opposite(side), plies: cut, mistake: bait };
  const { motifs, account } = tellCombination(combination);
  const why = {
    reasons: motifs.length > 0 ? account.reasons : [],
    arrows: account.arrows.map((each) => ({ ...each, ply: each.ply + 1 })),
  };
  const opening = say(explain('sound.trap', values), ...firstArrow(plies));
  const line = sansOf(plies);
  if (mates) {
    const verdict = say(explain('sound.trapMated', { number: movesToMate(combination), line: sansOf(cut) }));
    return { square, plies, account: joined([opening, verdict, why]) };
  }
  const ending = gain < 0 ? loss(plies, side, paid) : explain('sound.trapLevel', { line, side });
  return { square, plies, account: joined([opening, why, say(ending)]) };
}
