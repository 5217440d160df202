import { playLine, positionFromFen } from '@chessdrills/chess';
import type { MistakeQuestion } from '@chessdrills/drills/drills/mistake/question';
import { explainRefutation } from '@chessdrills/drills/judging/explain-refutation';
import { explainMissed } from '@chessdrills/drills/judging/explain-threat';
import { makeFen } from 'chessops/fen';
import type { MistakeExample } from './mistake-lesson';

const FROM_NO_GAME = { cardId: '', gameId: '', ply: 0, occasion: 'new' } as const;

/** An example as the drill would hold its question. */
export function mistakeQuestion(example: MistakeExample): MistakeQuestion {
  const { previousFen, lastMove, playable } = example;
  const start = positionFromFen(previousFen);
  const fen = makeFen((playLine(start, [lastMove])[0]?.after ?? start).toSetup());
  const [[move = '', ...line], bestLine] = [example.played.split(' '), example.best.split(' ')];
  const missed = line.length === 0 ? explainMissed({ fen, move, bestLine }) : undefined;
  const refutation = missed ?? explainRefutation({ fen, move, line });
  return {
    ...{ ...FROM_NO_GAME, fen, previousFen, lastMove, move, refutation, playable },
    motifs: refutation.motifs,
    severity: 'blunder',
    engine: 'Stockfish',
    best: { score: { cp: example.centipawns }, moves: bestLine },
    holds: [...bestLine.slice(0, 1), ...example.holds],
    failures: [],
  };
}
