import { playLine, positionFromFen, type Motif } from '@chessdrills/chess';
import type { Color, Role, SquareName } from 'chessops';
import { isShortOfTime, phaseOf, pieceAtStake, type Phase } from './circumstances';
import type { PlayedGame } from './played-game';
import { mistakesBy, type GameReview, type StoredMistake } from './review-game';

export interface CountedMistake extends Pick<StoredMistake, 'ply' | 'severity'> {
  /** The main one first. */
  motifs: Motif[];
  /** The code of its first sentence, which says what the move did. */
  cause: string;
  piece?: Role;
  square?: SquareName;
  phase: Phase;
  isShortOfTime: boolean;
}

/** All that the report counts of one player's game. It is stored beside the review, so that a report reads little. */
export interface Digest {
  side: Color;
  /** The player's own. */
  moves: Record<Phase, number>;
  /** How many of them had the clock nearly out. Null if the game has no clocks. */
  movesShortOfTime: number | null;
  mistakes: CountedMistake[];
}

export function counted(game: PlayedGame, mistake: StoredMistake): CountedMistake {
  const { ply, severity, fen, refutation } = mistake;
  const atStake = pieceAtStake(mistake);
  return {
    ply,
    severity,
    motifs: refutation.motifs,
    cause: refutation.explanations[0]?.code ?? '',
    ...(atStake && { piece: atStake.role, square: atStake.square }),
    phase: phaseOf(positionFromFen(fen)),
    isShortOfTime: isShortOfTime(game, ply),
  };
}

export function digestOf(game: PlayedGame, review: GameReview, side: Color): Digest {
  const moves = { opening: 0, middlegame: 0, endgame: 0 };
  let hurried = 0;
  for (const [index, { before }] of playLine(positionFromFen(game.startFen), game.moves).entries()) {
    if (before.turn !== side) continue;
    moves[phaseOf(before)]++;
    if (isShortOfTime(game, index + 1)) hurried++;
  }
  const mistakes = mistakesBy(review, side).map((mistake) => counted(game, mistake));
  return { side, moves, movesShortOfTime: game.clocks.length > 0 ? hurried : null, mistakes };
}
