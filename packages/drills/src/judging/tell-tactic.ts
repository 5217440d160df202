import { bearingOn, type Combination } from '@chessdrills/chess';
import { parseSquare } from 'chessops';
import type { PlacedPiece } from '../explanations/explanation';
import { explain, say, type Account } from './account';
import { arrow } from './arrows';
import { sceneOf, threatSan, type Of } from './scene';

export function tellFork(combination: Combination, fork: Of<'fork'>): Account {
  const { position, move, on, attack } = sceneOf(combination, fork);
  const arrows = fork.targets.map((target) => attack(fork.attacker, target));
  const targets = fork.targets.map(on);
  const [first, second, third] = targets;
  if (first && fork.mate) {
    const mate = threatSan(position, fork.mate);
    return say(explain('fork.mate', { move, target: first, mate }), ...arrows, attack(fork.mate.from, fork.mate.to));
  }
  const forker = on(fork.attacker).role;
  if (!first || !second || forker === 'knight' || forker === 'pawn') {
    return say(explain('fork.pieces', { move, targets }), ...arrows);
  }
  const isLoose = ({ square }: PlacedPiece) =>
    !third && bearingOn(position, parseSquare(square), position.turn).length === 0;
  if (first.role === 'king') {
    const values = { move, loose: second, targets: targets.slice(1) };
    return say(explain(isLoose(second) ? 'fork.checkAndUndefended' : 'fork.check', values), ...arrows);
  }
  const loose = isLoose(first) ? 'fork.bothUndefended' : 'fork.undefended';
  return say(explain(isLoose(second) ? loose : 'fork.pieces', { move, first, loose: second, targets }), ...arrows);
}

export function tellPin(combination: Combination, pin: Of<'pin'>): Account {
  const { move, on, attack } = sceneOf(combination, pin);
  const pieces = { pinner: on(pin.attacker), front: on(pin.front), behind: on(pin.behind) };
  const xray = arrow('xray', pin.attacker, pin.behind, pin.at);
  switch (pin.kind) {
    case 'broken':
      return say(explain('pin.broken', { ...pieces, move: combination.mistake?.san ?? '' }));
    case 'made':
      return say(explain('pin.made', { ...pieces, move }), xray);
    case 'attacked': {
      const from = combination.plies[pin.at - 1]?.move.to ?? pin.attacker;
      return say(explain('pin.attacked', { ...pieces, move }), xray, attack(from, pin.front));
    }
    case 'defender': {
      const code = pieces.behind.role === 'king' ? 'pin.defender' : 'pin.costlyDefender';
      return say(explain(code, { ...pieces, move }), xray);
    }
  }
}

export function tellSkewer(combination: Combination, skewer: Of<'skewer'>): Account {
  const { move, on } = sceneOf(combination, skewer);
  const xray = arrow('xray', skewer.attacker, skewer.behind, skewer.at);
  return say(explain('skewer.made', { move, front: on(skewer.front), behind: on(skewer.behind) }), xray);
}

export function tellDiscovery(combination: Combination, discovery: Of<'discovery'>): Account {
  const { move, on, attack } = sceneOf(combination, discovery);
  const values = { move, attacker: on(discovery.attacker), target: on(discovery.target) };
  const uncovered = attack(discovery.attacker, discovery.target);
  const isCheck = values.target.role === 'king';
  const mover = combination.plies[discovery.at - 1]?.move.to;
  if (discovery.second === undefined || mover === undefined) {
    return say(explain(isCheck ? 'discovery.check' : 'discovery.attack', values), uncovered);
  }
  const second = on(discovery.second);
  const withCheck = isCheck ? 'discovery.doubleCheck' : 'discovery.attackWithCheck';
  const withAttack = isCheck ? 'discovery.checkWithAttack' : 'discovery.twoAttacks';
  const reason = explain(second.role === 'king' ? withCheck : withAttack, { ...values, second });
  return say(reason, uncovered, attack(mover, discovery.second));
}

/** A queen may have a dozen squares, and an arrow to each would hide the board. */
const MOST_EXITS = 4;

export function tellTrapped(combination: Combination, trapped: Of<'trapped'>): Account {
  const { move, on, attack } = sceneOf(combination, trapped);
  const { piece, attacker, exits, at } = trapped;
  const code = exits.length > 0 ? 'trapped.noSafeSquare' : 'trapped.noMove';
  const covers = exits.length > MOST_EXITS ? [] : exits.map(({ guard, square }) => arrow('defence', guard, square, at));
  return say(explain(code, { move, piece: on(piece) }), attack(attacker, piece), ...covers);
}
