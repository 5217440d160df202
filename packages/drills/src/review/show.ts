import { cutLine, firstMoves, positionFromFen } from '@chessdrills/chess';
import { opposite } from 'chessops';
import { inEnglish } from '../explanations/english';
import { sansOf, type Reason } from '../judging/account';
import { evaluationOf } from '../judging/review-line';
import { JUDGING } from '../judging/sentences';
import { phaseOf } from './circumstances';
import { addressOf, type PlayedGame } from './played-game';
import type { GameReview, StoredMistake } from './review-game';
import type { GameHeading, GameMistake, ShownReview } from './schemas';

export function headingOf({ tags, result, playedAt, moves }: PlayedGame): GameHeading {
  return {
    white: tags.White ?? '',
    black: tags.Black ?? '',
    whiteElo: tags.WhiteElo ?? '',
    blackElo: tags.BlackElo ?? '',
    result,
    playedAt: playedAt === null ? null : new Date(playedAt).toISOString(),
    timeControl: tags.TimeControl ?? '',
    opening: tags.Opening ?? '',
    address: addressOf({ tags }) ?? null,
    plies: moves.length,
  };
}

export function showMistake({ clocks }: Pick<PlayedGame, 'clocks'>, mistake: StoredMistake): GameMistake {
  const { ply, move, severity, side, fen, before, after, bestLine } = mistake;
  const { line, motifs, arrows, explanations } = mistake.refutation;
  const [position, isMissed] = [positionFromFen(fen), motifs[0] === 'missed'];
  return {
    ply,
    move,
    severity,
    motifs,
    refutation: line,
    better: bestLine[0] ?? '',
    reason: inEnglish(JUDGING, explanations as Reason[]),
    explanations,
    side,
    fen,
    betterLine: sansOf(isMissed ? cutLine(position, bestLine).plies : firstMoves(position, bestLine)),
    arrows,
    before,
    after,
    phase: phaseOf(position),
    secondsLeft: clocks[ply - 1] ?? null,
  };
}

export function showReview(game: Pick<PlayedGame, 'startFen' | 'clocks'>, review: GameReview): ShownReview {
  const first = positionFromFen(game.startFen).turn;
  return {
    engine: review.engine,
    evaluations: review.scores.map((score, ply) => evaluationOf({ turn: ply % 2 ? opposite(first) : first, score })),
    mistakes: review.mistakes.map((mistake) => showMistake(game, mistake)),
  };
}
