import type { Motif } from '@chessdrills/chess';
import { sceneOf, type Scene } from '../tactics/scene';
import { playingBetween, type Playing, type ShownLine } from '../tactics/solution';
import type { MistakeSolution } from './solution';
import { bestText, gameText } from './words';

/** One of the moves that a verdict tells of: the game's, the player's or the best. */
export interface Part {
  label: string;
  isRight: boolean;
  scene: Scene;
  /** What follows the move. */
  line: ShownLine;
  playing: Playing;
  motifs: Motif[];
  reason: string;
}

/** In moves of a line. The board stays on the player's own move for a beat before it goes back to the question. */
const ON_OWN_MOVE = -2;
const AT_QUESTION = -1;

function partOf(fen: string, move: string, line: ShownLine) {
  const playing = playingBetween(AT_QUESTION, line.moves.length, line.arrows);
  return { scene: sceneOf({ drill: 'safe', fen, move }), line, playing };
}

/** The game's move comes first, and the best last. The player's has a part of its own if it is neither. */
export function partsOf(fen: string, solution: MistakeSolution): Part[] {
  const { error, move, line, arrows, motifs, given, feedback } = solution;
  const [best = '', ...bestLine] = solution.betterLine;

  const own = given && given !== move && given !== best;
  const better = partOf(fen, best, { moves: bestLine, arrows: [] });
  return [
    {
      ...partOf(fen, move, { moves: line, arrows }),
      label: `Game ${move}`,
      isRight: false,
      motifs,
      reason: gameText(solution),
    },
    ...(own
      ? [
          {
            ...partOf(fen, given, { moves: feedback.line, arrows: feedback.arrows }),
            label: `Your ${given}`,
            isRight: !error,
            motifs: feedback.motifs,
            reason: feedback.reason,
          },
        ]
      : []),
    {
      ...better,
      playing: { ...better.playing, restAt: AT_QUESTION },
      label: `Best ${best}`,
      isRight: true,
      motifs: [],
      reason: bestText(solution),
    },
  ];
}

/** Until the player chooses a part, the game's follows on from their own move. */
export function partShown(parts: Part[], chosen: number | null, { rating }: MistakeSolution): Part | undefined {
  const part = parts[chosen ?? 0];
  if (!part || chosen !== null || rating === 'shown') return part;
  return { ...part, playing: { ...part.playing, from: rating === 'repeated' ? 0 : ON_OWN_MOVE } };
}
