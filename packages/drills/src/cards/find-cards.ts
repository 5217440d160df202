import { cutLine, playLine, positionFromFen, type Ply } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import type { Color } from 'chessops';
import { makeFen } from 'chessops/fen';
import type { PlayedGame } from '../review/played-game';
import { mistakesBy, type GameReview, type StoredMistake } from '../review/review-game';
import { acceptedMoves, positionOfCard, type FoundCard, type MistakeCard } from './card';
import { rateMoves } from './rate-moves';
import { SoundMoves } from './sound-moves';

/** Where nothing simple explains a mistake, it is asked only if so few moves are right that they stand out. */
const MOST_UNEXPLAINED = 3;

interface Reviewed {
  game: Pick<PlayedGame, 'startFen' | 'moves'>;
  review: GameReview;
  side: Color;
}

/** Whether a motif or a loss of material shows what is wrong. */
function isExplained({ refutation }: StoredMistake, { before, after }: Ply): boolean {
  return refutation.motifs.length > 0 || cutLine(after, refutation.line, before.board).gain > 0;
}

/** The player's mistakes that have a clear answer, in order. The same game always gives the same cards. */
export async function findCards(
  engine: Engine,
  { game, review, side }: Reviewed,
  signal?: AbortSignal,
): Promise<FoundCard[]> {
  const stoppable: Engine = { search: (search) => engine.search(search, signal) };
  const plies = playLine(positionFromFen(game.startFen), game.moves);
  const sound = new SoundMoves(stoppable, plies, review);
  const found: FoundCard[] = [];
  for (const mistake of mistakesBy(review, side)) {
    signal?.throwIfAborted();
    const { ply, fen, move, severity, refutation } = mistake;
    const [played, last, [motif]] = [plies[ply - 1], plies[ply - 2], refutation.motifs];
    const isPlain = played !== undefined && isExplained(mistake, played);
    const rated = await rateMoves(stoppable, mistake);
    if (!rated || (!isPlain && acceptedMoves(rated).length > MOST_UNEXPLAINED)) continue;

    const asSafe = isPlain && motif !== 'missed' ? await sound.pairFor(ply - 1, rated.holds) : undefined;
    const card: MistakeCard = {
      ...{ position: positionOfCard(mistake), engine: review.engine, fen, move, severity, refutation },
      ...(last && { lastMove: last.san, previousFen: makeFen(last.before.toSetup()) }),
      ...rated,
      ...(asSafe && { asSafe }),
    };
    found.push({ ply, ...(motif && { motif }), card });
  }
  return found;
}
