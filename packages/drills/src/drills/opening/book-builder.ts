import { positionFromFen } from '@chessdrills/chess';
import type { Game } from '@chessdrills/chess/pgn';
import type { Color, Position } from 'chessops';
import type { PgnNodeData } from 'chessops/pgn';
import { cardKey, type Book, type BookPosition } from './book';
import { withComments } from './comment-text';
import { requireWithin } from './limits';
import { play } from './line';
import { ownMovesAfter, realMoves, warningsAgainst, type MoveNode } from './marks';

const MOVES_A_STEP = 500;

/** A move of the player's that a chapter warns against, and so where that chapter's line ends. */
export interface Cut {
  chapter: string;
  /** With its number and sign, as `2. Qh5?` */
  move: string;
  /** The opponent's move before it, as `1... e5`. Empty at the start of a chapter. */
  after: string;
  /** The player's later moves that went with it. */
  following: number;
  /** Another line teaches the move itself, so that is still asked. */
  isTaughtElsewhere: boolean;
}

interface Draft {
  key: string;
  chapter?: number;
  moves: Map<string, { to: Draft; comment?: string }>;
  /** Their comments, by SAN. */
  mistakes?: Map<string, string | undefined>;
}

interface Step {
  node: MoveNode;
  before: Position;
  from: Draft;
  /** The move that led to `before`. */
  after: string;
  warning?: string;
}

const numbered = ({ fullmoves, turn }: Position, san: string) => `${fullmoves}${turn === 'white' ? '.' : '...'} ${san}`;
const commentsOn = ({ startingComments = [], comments = [] }: PgnNodeData) => [...startingComments, ...comments];

/** Merges chapters into a book. A sign on a move speaks for its own line alone, so no chapter cuts another's. */
export class BookBuilder {
  private readonly drafts = new Map<string, Draft>();
  private readonly starts = new Map<Draft, { fen: string; comment?: string }>();
  private readonly chapters: string[] = [];
  private readonly warnings: (Omit<Cut, 'isTaughtElsewhere'> & { from: Draft; san: string })[] = [];
  private moves = 0;

  constructor(private readonly colour: Color) {}

  /** Yields now and then, so that the caller can let other work run. Returns whether the player has a move in it. */
  *add({ startFen, tree, comments }: Game, title: string): Generator<void, boolean> {
    const start = positionFromFen(startFen);
    const first = this.draftOf(start);
    const known = this.starts.get(first);
    this.starts.set(first, { fen: known?.fen ?? startFen, comment: withComments(known?.comment, comments) });

    let chapter: number | undefined;
    const waiting = this.stepsFrom(tree.children, { before: start, from: first, after: '' });
    for (let step = waiting.pop(); step; step = waiting.pop()) {
      const { node, before, from } = step;
      requireWithin('moves', ++this.moves);
      if (before.turn === this.colour) chapter ??= this.chapters.push(title) - 1;
      if (step.warning) {
        this.warn(step, title);
      } else {
        const position = before.clone();
        play(position, node.data.san);
        from.chapter ??= chapter;
        const next = { before: position, from: this.teach(step, position), after: numbered(before, node.data.san) };
        for (const onward of this.stepsFrom(node.children, next)) waiting.push(onward);
      }
      if (this.moves % MOVES_A_STEP === 0) yield;
    }
    return chapter !== undefined;
  }

  book(): Book {
    const order = new Map<Draft, number>();
    const indexOf = (draft: Draft) => order.get(draft) ?? order.set(draft, order.size).size - 1;
    const starts = [...this.starts].map(([draft, start]) => ({ ...start, at: indexOf(draft) }));
    const positions: BookPosition[] = [];
    // The map grows as it is walked.
    for (const { key, chapter = 0, moves, mistakes = [] } of order.keys()) {
      const untaught = [...mistakes].filter(([san]) => !moves.has(san)).map(([san, comment]) => ({ san, comment }));
      positions.push({
        key,
        chapter,
        moves: [...moves].map(([san, { to, comment }]) => ({ san, to: indexOf(to), comment })),
        mistakes: untaught.length > 0 ? untaught : undefined,
      });
    }
    return { colour: this.colour, chapters: this.chapters, starts, positions };
  }

  /** Those that cost the most come first. */
  cuts(): Cut[] {
    return this.warnings
      .map(({ from, san, ...cut }) => ({ ...cut, isTaughtElsewhere: from.moves.has(san) }))
      .sort((one, other) => other.following - one.following);
  }

  /** Last first. The opponent's mistakes are there to be punished, so only the player's get a warning. */
  private stepsFrom(nodes: MoveNode[], place: Pick<Step, 'before' | 'from' | 'after'>): Step[] {
    const moves = realMoves(nodes);
    const warnings = place.before.turn === this.colour ? warningsAgainst(moves) : [];
    return moves.map((node, index) => ({ ...place, node, warning: warnings[index] })).reverse();
  }

  private teach({ from, node: { data } }: Step, position: Position): Draft {
    const move = from.moves.get(data.san) ?? { to: this.draftOf(position) };
    move.comment = withComments(move.comment, commentsOn(data));
    from.moves.set(data.san, move);
    return move.to;
  }

  private warn({ from, node, before, after, warning }: Step, chapter: string): void {
    const { san } = node.data;
    from.mistakes ??= new Map();
    from.mistakes.set(san, withComments(from.mistakes.get(san), commentsOn(node.data)));
    const move = `${numbered(before, san)}${warning}`;
    this.warnings.push({ from, san, chapter, move, after, following: ownMovesAfter(node) });
  }

  private draftOf(position: Position): Draft {
    const key = cardKey(position);
    const draft = this.drafts.get(key) ?? { key, moves: new Map() };
    requireWithin('positions', this.drafts.set(key, draft).size);
    return draft;
  }
}
