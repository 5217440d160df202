import { findTactics, type Combination, type Motif, type Tactic } from '@chessdrills/chess';
import { makeSquare } from 'chessops';
import { explain, joined, sansOf, say, type Account } from './account';
import { firstArrow } from './arrows';
import { sceneOf } from './scene';
import { causeOfTactic } from './tell-cause';
import { tellLoosePiece } from './tell-loose-piece';
import { tellMate } from './tell-mate';
import { tellDiscovery, tellFork, tellOverload, tellPin, tellSkewer, tellTrapped } from './tell-tactic';

function tell(combination: Combination, tactic: Tactic, previous?: Tactic): Account {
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
function momentOf({ motif, at }: Tactic): number {
  if (motif === 'promotion') return Infinity;
  return motif === 'overload' ? at : motif === 'mate' ? at - 0.5 : at - 1;
}

/** A combination's motifs, what the mistake did to allow it, and how it works, in the order that it happens. */
export function tellCombination(combination: Combination): { motifs: Motif[]; cause?: Account; account: Account } {
  const { plies, side } = combination;
  const tactics = findTactics(combination);
  const inOrder = tactics.toSorted((a, b) => momentOf(a) - momentOf(b));
  const [first] = inOrder;
  const opening: Account = { reasons: [], arrows: firstArrow(plies) };
  if (!first) return { motifs: [], account: joined([opening, say(explain('line.noMotif', {}))]) };

  const cause = causeOfTactic(combination, first);
  const moment = Math.floor(momentOf(first));
  const needsLeadIn = moment > 0 && moment < plies.length && !plies.at(-1)?.after.isCheckmate();
  const leadIn = needsLeadIn ? say(explain('line.begins', { side, line: sansOf(plies.slice(0, moment)) })) : undefined;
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
