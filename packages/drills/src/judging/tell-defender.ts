import { legalMove, type Combination, type Tactic } from '@chessdrills/chess';
import { makeSquare } from 'chessops';
import { explain, say, type Account } from './account';
import { arrow } from './arrows';
import { playMove } from './given';
import { sceneOf, type Of } from './scene';

export function tellOverload(combination: Combination, overload: Of<'overload'>): Account {
  const { on } = sceneOf(combination, overload);
  const { guarded, at } = overload;
  const ply = combination.plies[at];
  const values = { move: ply?.san ?? '', defender: on(overload.defender) };
  const duty = arrow('defence', overload.defender, guarded, at);
  const isMate = combination.plies.at(-1)?.after.isCheckmate();
  if (isMate) return say(explain(`overload.${overload.kind}Guard`, { ...values, square: makeSquare(guarded) }), duty);
  return say(explain(`overload.${overload.kind}`, { ...values, guarded: on(guarded) }), duty);
}

export function tellRecapture(combination: Combination, failed: Extract<Tactic, { kind: 'recapture' }>): Account {
  const { position, move, on } = sceneOf(combination, failed);
  const { from, to } = failed.recapture;
  const recapture = legalMove(position, failed.recapture).san;
  const values = { move, recapture, blow: legalMove(playMove(position, recapture).after, failed.blow).san };
  const duty = arrow('defence', from, to, failed.at);
  if (failed.motif === 'mate') return say(explain('mate.afterRecapture', values), duty);
  if (failed.motif === 'fork') return say(explain('fork.afterRecapture', { ...values, role: failed.target }), duty);
  if (failed.isRemoved) {
    const reason = explain('overload.removedFirst', { ...values, guarded: on(failed.guarded) });
    return say(reason, arrow('defence', to, failed.guarded, failed.at - 1));
  }
  const other = arrow('defence', from, failed.guarded, failed.at);
  return say(explain('overload.tied', { ...values, defender: on(from) }), duty, other);
}
