import { writeGame, type Game } from '@chessdrills/chess/pgn';
import type { Color } from 'chessops';
import { INITIAL_FEN } from 'chessops/fen';
import { extend, makeComment, Node, parseComment, type Evaluation, type PgnNodeData } from 'chessops/pgn';
import type { PlayedGame } from './played-game';
import type { GameReview } from './review-game';
import type { GameMistake, ShownReview } from './schemas';
import { showReview } from './show';

type Original = Pick<Game, 'tags' | 'tree' | 'comments'>;

const GLYPHS = { mistake: 2, blunder: 4 };
/** `!`, `?` and their pairs, of which a move has one at most. */
const LAST_MOVE_GLYPH = 6;
const VERDICTS = { mistake: 'Mistake.', blunder: 'Blunder.' };

/** For White, as `[%eval]` is. A checkmate has none. */
function pgnEvaluation({ turn, score }: ShownReview['evaluations'][number]): Evaluation | undefined {
  const sign = turn === 'white' ? 1 : -1;
  if ('cp' in score) return { pawns: (sign * score.cp) / 100 };
  return score.mate === 0 ? undefined : { mate: sign * score.mate };
}

function plainGame({ tags: kept, result, startFen, moves, clocks }: PlayedGame): Original {
  const [tags, tree] = [new Map(Object.entries({ ...kept, Result: result })), new Node<PgnNodeData>()];
  if (startFen !== INITIAL_FEN) tags.set('SetUp', '1').set('FEN', startFen);
  extend(
    tree,
    moves.map((san, index) => ({ san, comments: [makeComment({ clock: clocks[index] })] })),
  );
  return { tags, tree, comments: [] };
}

function mark(move: PgnNodeData, evaluation?: Evaluation, mistake?: GameMistake): void {
  const own = parseComment((move.comments ?? []).join(' '));
  const verdict = mistake ? `${VERDICTS[mistake.severity]} ${mistake.reason}` : '';
  const text = own.text.includes(verdict) ? own.text : `${own.text} ${verdict}`.trim();
  const comment = makeComment({ ...own, text, evaluation: evaluation ?? own.evaluation }).trim();
  move.comments = comment ? [comment] : [];
  if (mistake) move.nags = [GLYPHS[mistake.severity], ...(move.nags ?? []).filter((nag) => nag > LAST_MOVE_GLYPH)];
}

/** Follows the moves that are there already, and adds the rest as a variation. */
function addLine(from: Node<PgnNodeData>, line: string[]): void {
  line.reduce((node, san) => node.children.find(({ data }) => data.san === san) ?? extend(node, [{ san }]), from);
}

/**
 * A marked move has its reason as a comment, with the better line and the refutation as variations. `side` marks one
 * player's only. Given the `original`, it adds to that game's own tags, comments and variations, in place.
 */
export function annotatedPgn(game: PlayedGame, review?: GameReview, side?: Color, original?: Original): string {
  const { evaluations = [], mistakes = [] } = review ? showReview(game, review) : {};
  const marked = new Map(mistakes.filter((each) => !side || each.side === side).map((each) => [each.ply, each]));
  const { tags, tree, comments } = original ?? plainGame(game);
  const nodes = [...tree.mainlineNodes()];
  for (const [index, node] of nodes.entries()) {
    const [mistake, after, parent = tree] = [marked.get(index + 1), evaluations[index + 1], nodes[index - 1]];
    mark(node.data, after && pgnEvaluation(after), mistake);
    if (!mistake) continue;
    addLine(parent, mistake.betterLine);
    const played = game.moves.slice(index + 1);
    // Added after the game's last move, it would read as more of the game. So it repeats the mistake.
    const outlasts =
      mistake.refutation.length > played.length && played.every((san, at) => san === mistake.refutation[at]);
    if (outlasts)
      extend(
        parent,
        [mistake.move, ...mistake.refutation].map((san) => ({ san })),
      );
    else addLine(node, mistake.refutation);
  }
  if (review?.engine && !tags.has('Annotator')) tags.set('Annotator', `Chess Drills, with ${review.engine}`);
  return writeGame({ tags, tree, comments });
}
