import { capturedSquare, cutLine, firstMoves, type Ply } from '@chessdrills/chess';
import { opposite, type Chess } from 'chessops';
import { placed } from '../explanations/explanation';
import { explain, joined, sansOf, say, type Try } from './account';
import { firstArrow } from './arrows';
import { playMove } from './given';
import { gainOver, loss, movesToMate } from './outcome';
import { tellCombination } from './tell-combination';

/** A capture that wins its exchange, and the engine's answer to it. */
export function tellTrap(start: Chess, [capture = '', ...answer]: readonly string[], move?: Ply): Try {
  const side = start.turn;
  const bait = playMove(start, capture);
  const values = { move: bait.san, piece: placed(start.board, capturedSquare(bait)) };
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
    return { plies: shown, account: { reasons, arrows: firstArrow(shown) } };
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
    return { plies, account: joined([opening, cut.length > 1 ? verdict : undefined, why]) };
  }
  const ending = gain < 0 ? loss(plies, side, paid) : explain('sound.trapLevel', { line, side });
  return { plies, account: joined([opening, why, say(ending)]) };
}
