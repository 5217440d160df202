import { capturedSquare, type Combination } from '@chessdrills/chess';
import { makeSquare, type Square } from 'chessops';
import { placed } from '../explanations/explanation';
import { explain, type Account, type Reason } from './account';
import { arrow } from './arrows';
import type { Of } from './scene';

type LoosePiece = Of<'hanging' | 'miscount'>;

function causeOf({ start, mistake }: Combination, loose: LoosePiece): Reason | undefined {
  const { cause } = loose;
  if (!mistake || !cause) return undefined;
  const [now, then] = [start.board, mistake.before.board];
  const [move, piece] = [mistake.san, placed(now, loose.piece)];
  const attackersIn = (position: typeof start) => {
    const direct = position.kingAttackers(loose.piece, start.turn, position.board.occupied);
    return [...direct].map((from) => placed(position.board, from));
  };
  switch (cause.kind) {
    case 'moved':
      return explain('cause.moved', { move, role: piece.role, attacker: placed(now, loose.attackers[0]) });
    case 'captured': {
      const taken = placed(then, capturedSquare(mistake));
      return explain('cause.captured', { move, taken, attackers: attackersIn(start) });
    }
    case 'ignored':
      return explain('cause.ignored', { move, piece, attackers: attackersIn(mistake.before) });
    case 'opened':
      return explain('cause.opened', { move, piece, attacker: placed(now, cause.attacker) });
    case 'blocked':
      return explain('cause.blocked', { move, piece, defender: placed(then, cause.defender) });
    case 'deserted': {
      const code = loose.kind === 'undefended' ? 'cause.onlyDefender' : 'cause.deserted';
      return explain(code, { move, piece, defender: placed(then, cause.defender) });
    }
  }
}

/** After a cause, which has named the piece, this says only what the cause has not. */
function stateOf({ start, side }: Combination, loose: LoosePiece, cause?: Reason['code']): Reason | undefined {
  const at = (square: Square) => placed(start.board, square);
  const [piece, attacker] = [at(loose.piece), at(loose.attackers[0])];
  const [attackers, defenders] = [loose.attackers.map(at), loose.defenders.map(at)];
  switch (loose.kind) {
    case 'undefended':
      if (!cause) return explain('loose.attacked', { piece, attackers: [attacker] });
      if (cause === 'cause.onlyDefender' || cause === 'cause.captured') return undefined;
      return explain('loose.undefended', { role: piece.role });
    case 'cheaperAttacker':
      if (!cause) return explain('miscount.cheaperAttacker', { piece, attacker });
      return explain('miscount.worthMore', { role: piece.role, attacker: attacker.role });
    case 'outnumbered':
      if (!cause) return explain('miscount.outnumbered', { piece, attackers, defenders });
      return explain('miscount.count', { square: makeSquare(loose.piece), side, attackers, defenders });
  }
}

/** `told` is a cause that another tactic's sentence has given already. */
export function tellLoosePiece(combination: Combination, loose: LoosePiece, told?: Reason['code']): Account {
  const cause = told ? undefined : causeOf(combination, loose);
  const { piece, kind, attackers, defenders } = loose;
  const isCounted = kind === 'outnumbered';
  return {
    reasons: [cause, stateOf(combination, loose, told ?? cause?.code)].filter((reason) => reason !== undefined),
    arrows: [
      ...attackers.slice(0, isCounted ? undefined : 1).map((from) => arrow('attack', from, piece, 0)),
      ...(isCounted ? defenders.map((from) => arrow('defence', from, piece, 0)) : []),
    ],
  };
}
