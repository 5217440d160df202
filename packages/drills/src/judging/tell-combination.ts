import { findTactics, targetsOf, threatTo, type Combination, type Motif, type Tactic } from '@chessdrills/chess';
import { makeSquare, type Square } from 'chessops';
import { placed } from '../explanations/explanation';
import { explain, joined, sansOf, say, type Account } from './account';
import { arrow, firstArrow } from './arrows';
import { sceneOf } from './scene';
import { causeOfTactic } from './tell-cause';
import { tellOverload, tellRecapture } from './tell-defender';
import { tellLoosePiece } from './tell-loose-piece';
import { tellMate } from './tell-mate';
import { tellDiscovery, tellFork, tellPin, tellSkewer, tellTrapped } from './tell-tactic';

function tell(combination: Combination, tactic: Tactic, previous?: Tactic): Account {
  if (tactic.kind === 'recapture') return tellRecapture(combination, tactic);
  switch (tactic.motif) {
    case 'hanging':
    case 'miscount':
      return tellLoosePiece(combination, tactic, previous?.at === -1 ? 'pin.broken' : undefined);
    case 'fork':
      return tellFork(combination, tactic);
    case 'pin':
      return tellPin(combination, tactic);
    case 'skewer':
      return tellSkewer(combination, tactic);
    case 'discovery':
      return tellDiscovery(combination, tactic);
    case 'trapped':
      return tellTrapped(combination, tactic);
    case 'overload':
      return tellOverload(combination, tactic);
    case 'mate':
      return tellMate(combination, tactic);
    case 'promotion': {
      const pawn = sceneOf(combination, tactic).on(tactic.pawn);
      return say(explain(`promotion.${tactic.kind}`, { pawn, square: makeSquare(tactic.square) }));
    }
  }
}

/** The index of the move that a tactic's sentence names. A promotion is told last, and a mate after what prepares it. */
function momentOf({ motif, kind, at }: Tactic): number {
  if (kind === 'recapture') return at - 1;
  if (motif === 'promotion') return Infinity;
  return motif === 'overload' ? at : motif === 'mate' ? at - 0.5 : at - 1;
}

/** With no motif, it still helps to know which piece the first move goes after. */
function tellAttack({ plies: [first, ...rest], side }: Combination): Account | undefined {
  if (!first || first.captured) return undefined;
  const { after, move, san } = first;
  const isTaken = (square: Square) =>
    rest.some((ply) => ply.before.turn === side && ply.captured && ply.move.to === square);
  const target = targetsOf(after, move.to).find((square) => threatTo(after, square) > 0 && isTaken(square));
  if (target === undefined || after.board.king.has(target)) return undefined;
  return say(
    explain('line.attacks', { move: san, piece: placed(after.board, target) }),
    arrow('attack', move.to, target, 1),
  );
}

/** A combination's motifs, what the mistake did to allow it, and how it works, in the order that it happens. */
export function tellCombination(combination: Combination): { motifs: Motif[]; cause?: Account; account: Account } {
  const { plies } = combination;
  const tactics = findTactics(combination);
  const inOrder = tactics.toSorted((a, b) => momentOf(a) - momentOf(b));
  const [first] = inOrder;
  const opening: Account = { reasons: [], arrows: firstArrow(plies) };
  if (!first) return { motifs: [], account: joined([opening, tellAttack(combination)]) };

  const cause = causeOfTactic(combination, first);
  const moment = Math.floor(momentOf(first));
  const needsLeadIn = moment > 0 && moment < plies.length && !plies.at(-1)?.after.isCheckmate();
  const leadIn = needsLeadIn ? say(explain('line.begins', { line: sansOf(plies.slice(0, moment)) })) : undefined;
  return {
    motifs: tactics.map(({ motif }) => motif),
    cause: cause && say(cause),
    account: joined([
      opening,
      leadIn,
      ...inOrder.map((tactic, place) => tell(combination, tactic, inOrder[place - 1])),
    ]),
  };
}
