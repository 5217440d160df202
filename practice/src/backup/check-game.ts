import { playLine, positionFromFen, type Ply } from '@chessdrills/chess';
import { positionOfCard, showReview, type FoundCard, type GameReview } from '@chessdrills/drills';
import { makeFen } from 'chessops/fen';
import { gameIdOf, withReview, type WholeGame } from '../games/records';
import type { ExportedGame } from './exported-games';

function demand(isSo: unknown): asserts isSo {
  if (!isSo) throw new Error('The parts of the game disagree');
}

const isBefore = (played: Ply | undefined, fen: string | undefined): played is Ply =>
  played !== undefined && makeFen(played.before.toSetup()) === fen;

function checkReview({ scores, mistakes }: GameReview, plies: Ply[]): void {
  demand(scores.length === plies.length + 1);
  for (const [index, { ply, fen, move, side, bestLine, refutation }] of mistakes.entries()) {
    const played = plies[ply - 1];
    demand(isBefore(played, fen) && played.san === move && played.before.turn === side);
    demand(ply > (mistakes[index - 1]?.ply ?? 0));
    playLine(played.before, bestLine);
    playLine(played.after, refutation.line);
  }
}

function checkCard({ ply, card }: FoundCard, { mistakes }: GameReview, plies: Ply[]): void {
  const [played, last, mistake] = [plies[ply - 1], plies[ply - 2], mistakes.find((each) => each.ply === ply)];
  const right = [...card.holds, ...card.playable];
  demand(isBefore(played, card.fen) && card.move === played.san && !right.includes(card.move));
  demand(card.position === positionOfCard(card));
  demand(JSON.stringify(card.refutation) === JSON.stringify(mistake?.refutation));
  demand(card.lastMove === last?.san && (last ? isBefore(last, card.previousFen) : !card.previousFen));
  for (const move of right) playLine(played.before, [move]);
  for (const { moves } of [card.best, ...card.failures]) playLine(played.before, moves);
  for (const own of card.asSafe ? [card.asSafe.unsafe, card.asSafe.sound] : []) {
    const from = plies[own.ply - 1];
    demand(isBefore(from, own.fen));
    for (const line of [[], ...own.punishments, ...own.traps]) playLine(from.before, [own.move, ...line]);
  }
}

/**
 * A game from an export, as it is stored. Undefined unless every line can be played, each finding is of the move that it
 * names, and its page can be made. What the engine found is taken on trust.
 */
export function checkedGame({ review, cards, ...given }: ExportedGame, sourceId: string): WholeGame | undefined {
  const { game, side } = given;
  const stored = { ...given, id: gameIdOf(game), sourceId, state: 'waiting' } as const;
  try {
    const plies = playLine(positionFromFen(game.startFen), game.moves);
    demand(plies.length > 0 && [0, plies.length].includes(game.clocks.length));
    if (!review) return { stored, cards: [] };
    checkReview(review, plies);
    showReview(game, review);
    for (const card of cards) checkCard(card, review, plies);
    demand(cards.every(({ ply }) => plies[ply - 1]?.before.turn === side));
    return withReview(stored, review, cards);
  } catch {
    return undefined;
  }
}
