import type { Combination } from '@chessdrills/chess';
import { makeSquare } from 'chessops';
import { explain, say, type Account } from './account';
import { arrow } from './arrows';
import { sceneOf, threatSan, type Of } from './scene';

export function tellMate(combination: Combination, mate: Of<'mate'>): Account {
  const { position, move, on, attack } = sceneOf(combination, mate);
  if (mate.kind === 'threat') {
    const reason = explain('mate.threatened', { move, mate: threatSan(position, mate.mate) });
    return say(reason, attack(mate.mate.from, mate.mate.to));
  }
  const arrows = [
    attack(mate.checker, mate.king),
    ...mate.helpers.map(({ from, to }) => arrow('defence', from, to, mate.at)),
  ];
  const helpers = [...new Set(mate.helpers.map(({ from }) => from))].map(on);
  const squares = mate.helpers.map(({ to }) => makeSquare(to));
  const values = { move, king: on(mate.king), role: on(mate.checker).role, helpers, squares };
  // Where the net has many strands, the arrows show it better than a list.
  const [helper] = squares.length > 3 ? [] : helpers;
  if (mate.kind === 'backRank' || mate.kind === 'smothered')
    return say(explain(`mate.${mate.kind}`, values), ...arrows);
  return say(helper ? explain(`mate.${mate.kind}`, { ...values, helper }) : explain('mate.alone', values), ...arrows);
}
