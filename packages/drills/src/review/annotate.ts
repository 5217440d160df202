import { writeGame } from '@chessdrills/chess/pgn';
import type { Color } from 'chessops';
import { INITIAL_FEN } from 'chessops/fen';
import { extend, makeComment, Node, type Evaluation as PgnEvaluation, type PgnNodeData } from 'chessops/pgn';
import type { PlayedGame } from './played-game';
import type { GameReview } from './review-game';
import type { GameMistake, ShownReview } from './schemas';
import { showReview } from './show';

const GLYPHS = { mistake: 2, blunder: 4 };
const VERDICTS = { mistake: 'Mistake.', blunder: 'Blunder.' };

/** For White, as `[%eval]` is. A finished game has none. */
function pgnEvaluation({ turn, score }: ShownReview['evaluations'][number]): PgnEvaluation | undefined {
  const sign = turn === 'white' ? 1 : -1;
  if ('cp' in score) return { pawns: (sign * score.cp) / 100 };
  return score.mate === 0 ? undefined : { mate: sign * score.mate };
}

const asLine = (moves: string[]) => moves.map((san) => ({ san }));

/** A marked move has its reason as a comment, with the better line and the refutation as variations. */
export function annotatedPgn(game: PlayedGame, review?: GameReview, side?: Color): string {
  const { evaluations = [], mistakes = [] } = review ? showReview(game, review) : {};
  const marked = new Map(mistakes.filter((each) => !side || each.side === side).map((each) => [each.ply, each]));
  const tree = new Node<PgnNodeData>();
  const asides: [Node<PgnNodeData>, string[]][] = [];
  let node = tree;
  for (const [index, san] of game.moves.entries()) {
    const [mistake, after] = [marked.get(index + 1), evaluations[index + 1]];
    const text = mistake && `${VERDICTS[mistake.severity]} ${mistake.reason}`;
    const comment = makeComment({ text, evaluation: after && pgnEvaluation(after), clock: game.clocks[index] });
    const parent = node;
    node = extend(parent, [{ san, nags: mistake && [GLYPHS[mistake.severity]], comments: comment ? [comment] : [] }]);
    if (mistake) asides.push([parent, mistake.betterLine], asideAfter(mistake, game, { parent, node }));
  }
  // Only now, as a node's first child is the main line.
  for (const [from, line] of asides) extend(from, asLine(line));

  const tags = new Map(Object.entries({ ...game.tags, Result: game.result }));
  if (game.startFen !== INITIAL_FEN) tags.set('SetUp', '1').set('FEN', game.startFen);
  if (review?.engine) tags.set('Annotator', `Chess Drills, with ${review.engine}`);
  return writeGame({ tags, tree, comments: [] });
}

/** Where the refutation hangs. After the game's last move it would read as the game, so it repeats the mistake. */
function asideAfter(
  { ply, move, refutation }: GameMistake,
  { moves }: PlayedGame,
  { parent, node }: Record<'parent' | 'node', Node<PgnNodeData>>,
): [Node<PgnNodeData>, string[]] {
  if (refutation.every((san, index) => moves[ply + index] === san)) return [node, []];
  return ply < moves.length ? [node, refutation] : [parent, [move, ...refutation]];
}
