import { positionFromFen, WORTH } from '@chessdrills/chess';
import { makeSquare, opposite, type SquareName } from 'chessops';
import type { Pattern } from '../../progress/trials';
import { playExchange } from './exchange';
import type { HangingFacts } from './make-question';

/** How each attacked piece could be misjudged: why it hangs, or `falseAlarm` if it is safe. Doubtful ones are left out. */
export function patternsIn({ fen, hanging, doubtful = [] }: HangingFacts): { square: SquareName; pattern: Pattern }[] {
  const position = positionFromFen(fen);
  const { board } = position;
  return [...board].flatMap(([at, { color, role }]): ReturnType<typeof patternsIn> => {
    const square = makeSquare(at);
    const attackers = [...position.kingAttackers(at, opposite(color), board.occupied)];
    if (role === 'king' || attackers.length === 0 || doubtful.includes(square)) return [];
    if (!hanging.includes(square)) return [{ square, pattern: 'falseAlarm' }];
    if (position.kingAttackers(at, color, board.occupied).isEmpty()) return [{ square, pattern: 'undefended' }];
    const [first] = playExchange(position, at).captures;
    const taker = first && board.getRole(first.from);
    const isCheaper = taker && taker !== 'king' && WORTH[taker] < WORTH[role];
    return [{ square, pattern: isCheaper ? 'cheaperAttacker' : 'outnumbered' }];
  });
}

/** Most positions have a safe piece under attack, so it takes several to train that. */
const LEAST_SAFE_PIECES = 3;

export function trains(facts: HangingFacts, pattern?: Pattern): boolean {
  const { length } = patternsIn(facts).filter((piece) => piece.pattern === pattern);
  return pattern === 'falseAlarm' ? length >= LEAST_SAFE_PIECES : length > 0 || facts.hanging.length === 0;
}
