import { positionFromFen } from '@chessdrills/chess';
import type { Game } from '@chessdrills/chess/pgn';
import type { Color, Position } from 'chessops';
import type { ChildNode, PgnNodeData } from 'chessops/pgn';
import { cardKey, turnAt, type Book, type BookPosition } from './book';
import { REPERTOIRE_LIMITS, requireWithin } from './limits';
import { play } from './line';

const [MISTAKE, BLUNDER, DUBIOUS] = [2, 4, 6];
/** Such as `[%cal Ge2e4]` and `[%eval 0.3]`, which are for programs. */
const COMMAND = /\[%[^[\]]*\]/g;
const MOVES_A_STEP = 500;

interface DraftMove {
  to: Draft;
  comment?: string;
  isMistake: boolean;
  isDubious: boolean;
}

interface Draft {
  key: string;
  chapter?: number;
  moves: Map<string, DraftMove>;
}

/** Chapters repeat their first moves, often with the same comments. */
function withComments(kept: string | undefined, written: string[]): string | undefined {
  const most = REPERTOIRE_LIMITS.commentCharacters;
  let all = kept ?? '';
  for (const comment of written) {
    const text = comment.replace(COMMAND, ' ').replace(/\s+/g, ' ').trim();
    if (all.length < most && !all.includes(text)) all = all ? `${all} ${text}` : text;
  }
  return all.length > most ? `${all.slice(0, most - 1)}…` : all || undefined;
}

/** A dubious move stands where nothing better is given, as in a gambit. */
function preparedAmong(moves: [string, DraftMove][]): [string, DraftMove][] {
  const playable = moves.filter(([, { isMistake }]) => !isMistake);
  const sound = playable.filter(([, { isDubious }]) => !isDubious);
  return sound.length > 0 ? sound : playable;
}

/** Merges chapters into a book. */
export class BookBuilder {
  private readonly drafts = new Map<string, Draft>();
  private readonly starts = new Map<Draft, { fen: string; comment?: string }>();
  private readonly chapters: string[] = [];
  private moves = 0;

  /** Yields now and then, so that the caller can let other work run. */
  *add({ startFen, tree, comments }: Game, title: string): Generator<void> {
    const chapter = this.chapters.push(title) - 1;
    const start = positionFromFen(startFen);
    const first = this.draftOf(start);
    const known = this.starts.get(first);
    this.starts.set(first, { fen: known?.fen ?? startFen, comment: withComments(known?.comment, comments) });

    const waiting: [ChildNode<PgnNodeData>, Position, Draft][] = [];
    const queue = (nodes: ChildNode<PgnNodeData>[], position: Position, from: Draft) => {
      for (const node of nodes.toReversed()) waiting.push([node, position, from]);
    };
    queue(tree.children, start, first);
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [{ data, children }, before, from] = next;
      // What follows a null move shows a threat, and never arises.
      if (data.san === '--') continue;
      requireWithin('moves', ++this.moves);
      const after = before.clone();
      play(after, data.san);
      from.chapter ??= chapter;
      queue(children, after, this.record(from, after, data));
      if (this.moves % MOVES_A_STEP === 0) yield;
    }
  }

  /** Leaves out what is reached only through one of the player's mistakes. The opponent's are there to be punished. */
  book(colour: Color): Book {
    const order = new Map<Draft, number>();
    const indexOf = (draft: Draft) => order.get(draft) ?? order.set(draft, order.size).size - 1;
    const starts = [...this.starts].map(([draft, start]) => ({ ...start, at: indexOf(draft) }));
    const positions: BookPosition[] = [];
    // The map grows as it is walked.
    for (const draft of order.keys()) {
      const written = [...draft.moves];
      const kept = turnAt(draft) === colour ? preparedAmong(written) : written;
      const mistakes = written.filter((move) => !kept.includes(move)).map(([san, { comment }]) => ({ san, comment }));
      positions.push({
        key: draft.key,
        chapter: draft.chapter ?? 0,
        moves: kept.map(([san, { to, comment }]) => ({ san, to: indexOf(to), comment })),
        mistakes: mistakes.length > 0 ? mistakes : undefined,
      });
    }
    return { colour, chapters: this.chapters, starts, positions };
  }

  private record(from: Draft, after: Position, data: PgnNodeData): Draft {
    const { san, nags = [], startingComments = [], comments = [] } = data;
    const move = from.moves.get(san) ?? { to: this.draftOf(after), isMistake: false, isDubious: false };
    move.comment = withComments(move.comment, [...startingComments, ...comments]);
    move.isMistake ||= nags.includes(MISTAKE) || nags.includes(BLUNDER);
    move.isDubious ||= nags.includes(DUBIOUS);
    from.moves.set(san, move);
    return move.to;
  }

  private draftOf(position: Position): Draft {
    const key = cardKey(position);
    const draft = this.drafts.get(key) ?? { key, moves: new Map() };
    requireWithin('positions', this.drafts.set(key, draft).size);
    return draft;
  }
}
