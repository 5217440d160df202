import { bearingOn, capturedSquare, isCrowded, playLine, type Ply } from '@chessdrills/chess';
import type { Chess, Square } from 'chessops';
import { playExchange } from '../drills/hanging/exchange';
import { placed } from '../explanations/explanation';
import { explain, joined, say, type Account, type Try } from './account';
import { arrow, firstArrow } from './arrows';
import { gainOver, loss } from './outcome';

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

function tellDefence(start: Chess, square: Square, plies: Ply[], last?: Ply): Account | undefined {
  const guards = plies.filter((_, index) => index % 2).map(({ move }) => move.from);
  if (guards.length === 0) return undefined;
  const values = { piece: placed(start.board, square), defenders: guards.map((from) => placed(start.board, from)) };
  const isNew = last && bearingOn(start, square, start.turn).includes(last.move.to);
  const reason = isNew
    ? explain('sound.attacksDefended', { ...values, move: last.san })
    : explain('sound.defended', values);
  return say(reason, ...guards.map((from) => arrow('defence', from, square, 0)));
}

/** The exchange on one square, after `last`, which is either side's move. Undefined if that exchange does win. */
export function tellExchange(start: Chess, square: Square, last?: Ply): Try | undefined {
  const side = start.turn;
  const [attacker] = bearingOn(start, square, side);
  if (attacker === undefined || isCrowded(start)) return undefined;
  const line = playExchange(start, square).captures.map(({ san }) => san);
  const plies = playLine(start, line);
  if (plies.length === 0) return { plies, account: whyUntaken(start, square, attacker) };

  const paid = last?.captured && last.move.to === square ? last : undefined;
  const gain = gainOver(plies, side, paid);
  if (gain > 0) return undefined;
  const taken = paid ? [placed(paid.before.board, capturedSquare(paid))] : [];
  const ending = gain < 0 ? loss(plies, side, paid) : explain(paid ? 'sound.trade' : 'sound.even', { line, taken });
  const defence = tellDefence(start, square, plies, last?.before.turn === side ? last : undefined);
  const account = gain === 0 && paid ? say(ending) : joined([defence, say(ending)]);
  return { plies, account: { ...account, arrows: [...firstArrow(plies), ...account.arrows] } };
}
