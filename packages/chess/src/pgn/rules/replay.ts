import { type Chess, opposite } from 'chessops';
import { ChildNode, Node, type PgnNodeData } from 'chessops/pgn';
import type { Warning } from '../game';
import type { DraftLine, DraftPly } from '../records/draft';
import { findMove, letteringOf } from './find-move';
import { play } from './play';
import { writeAndPlay } from './write-san';

/**
 * Plays the main line on `position` and returns its first fault. Each ply is given its move, and each faulty
 * variation is removed with a warning.
 */
export function replay(
  main: DraftLine,
  position: Chess,
  warnings: Warning[],
  allowsNullMoves: boolean,
): Warning | undefined {
  const lettering = letteringOf(main);

  function playLine(line: DraftLine, position: Chess): Warning | undefined {
    if (line.fault) return line.fault;
    for (const ply of line.plies) {
      if (ply.variations) ply.variations = ply.variations.filter((variation) => isSound(variation, position));
      const cause = playPly(ply, position, line === main);
      if (!cause) continue;
      const fault = { line: ply.line, reason: `${moveLabel(position)} ${ply.written.text} ${cause}` };
      return allowsNullMoves ? endAtNullMove(line, ply, fault) : fault;
    }
    return undefined;
  }

  /** Nothing at or after a null move arises in play, so a fault there costs only the rest of the line. */
  function endAtNullMove({ plies }: DraftLine, faulty: DraftPly, fault: Warning): Warning | undefined {
    const at = plies.indexOf(faulty);
    const firstNull = plies.findIndex(({ written }) => written.kind === 'null');
    if (firstNull < 0 || firstNull > at) return fault;
    const dropped = plies.splice(faulty.written.kind === 'null' ? at + 1 : at);
    if (dropped.length > 0) warnings.push({ ...fault, reason: `The rest of a line is dropped: ${fault.reason}` });
    return undefined;
  }

  function isSound(variation: DraftLine, position: Chess): boolean {
    const fault = playLine(variation, position.clone());
    if (fault) warnings.push({ line: fault.line, reason: `A variation is dropped: ${fault.reason}` });
    return !fault;
  }

  function playPly(ply: DraftPly, position: Chess, isMainLine: boolean): string | undefined {
    if (ply.written.kind === 'null') {
      if (isMainLine && !allowsNullMoves) return 'is a null move in the main line';
      if (position.isCheck()) return 'is a null move while in check';
      pass(position);
    } else {
      const move = findMove(position, ply.written, lettering);
      if (typeof move === 'string') return move;
      play(position, (ply.move = move));
    }
    return undefined;
  }

  return playLine(main, position);
}

/** The tree of a replayed line, in canonical SAN. */
export function makeTree(main: DraftLine, start: Chess): Node<PgnNodeData> {
  const root = new Node<PgnNodeData>();
  addLine(root, { ...main, comments: [] }, start.clone());
  return root;
}

function addLine(root: Node<PgnNodeData>, line: DraftLine, position: Chess): void {
  let parent = root;
  for (const { move, nags, comments, variations } of line.plies) {
    const node = new ChildNode<PgnNodeData>({ san: '--', nags, comments });
    if (parent === root && line.comments.length > 0) node.data.startingComments = line.comments;
    parent.children.push(node);
    for (const variation of variations ?? []) addLine(parent, variation, position.clone());
    if (move) node.data.san = writeAndPlay(position, move);
    else pass(position);
    parent = node;
  }
}

export function pass(position: Chess): void {
  if (position.turn === 'black') position.fullmoves++;
  position.turn = opposite(position.turn);
  position.epSquare = undefined;
}

function moveLabel({ fullmoves, turn }: Chess): string {
  return `${fullmoves}${turn === 'white' ? '.' : '...'}`;
}
