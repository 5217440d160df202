import { type GameNode, type GameTree, moveText, nodeOf, numberedMove, START } from '@chessdrills/chess';
import { glyphText } from '@chessdrills/chess/pgn';

export interface ListedMove {
  id: number;
  text: string;
  introduction: string;
  comment: string;
}

/** Moves that no variation interrupts. */
export interface MoveRun {
  /** 0 on the main line. */
  depth: number;
  opensVariation: boolean;
  moves: ListedMove[];
}

/** Without clock times, arrows and other commands for programs, such as [%clk 0:03:00]. */
export function readable(comment = ''): string {
  return comment.replace(/\[%[^[\]]*\]/g, '').trim();
}

/** A game in PGN's order: each variation comes straight after the move that it replaces. */
export function moveRuns(game: GameTree): MoveRun[] {
  const runs: MoveRun[] = [];

  function list(node: GameNode, { moves }: MoveRun): void {
    const move = moveText(game, node);
    const needsNumber = move.color === 'white' || moves.at(-1)?.comment !== '';
    // The first six judge the move, and are written close up.
    const glyphs = (node.nags ?? []).map((nag) => `${nag <= 6 ? '' : ' '}${glyphText(nag)}`).join('');
    const text = `${needsNumber ? numberedMove(move) : move.text}${glyphs}`;
    moves.push({ id: node.id, text, introduction: readable(node.introduction), comment: readable(node.comment) });
  }

  function follow(choices: readonly number[], depth: number): void {
    let run: MoveRun | undefined;
    let opensVariation = depth > 0;
    for (let [id, ...others] = choices; id !== undefined; [id, ...others] = nodeOf(game, id).children) {
      if (!run) runs.push((run = { depth, opensVariation, moves: [] }));
      opensVariation = false;
      list(nodeOf(game, id), run);
      for (const other of others) follow([other], depth + 1);
      if (others.length > 0) run = undefined;
    }
  }

  follow(nodeOf(game, START).children, 0);
  return runs;
}
