import { cutLine } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { questionFen } from '../positions/game-positions';
import { chancesOf, KEPT_PLIES, levelOf, type Turn } from '../tactics/confirm';
import { WRONG } from './rate-moves';

const NODES = 100_000;
/** With more good replies than this, none of them is the point. */
const MOST_REPLIES = 5;
/** Five moves, and the recapture that ends the last. */
const MOST_PLIES = 10;

/**
 * The replies to a mistake that are right: all that are not a mistake themselves. Undefined unless they are few, and the
 * best soon wins material or mates. Unlike a library's question, it may come from a game that is all but decided.
 */
export async function punishmentsOf(engine: Engine, turn: Turn) {
  const search = { fen: questionFen(turn.after), nodes: NODES, lines: MOST_REPLIES + 1 };
  const { engine: name, lines } = await engine.search(search);
  const right = lines.filter((line) => chancesOf(lines[0]) - chancesOf(line) < WRONG);
  const cut = cutLine(turn.after, lines[0].moves.slice(0, KEPT_PLIES), turn.before.board);
  if (right.length > MOST_REPLIES || cut.plies.length === 0 || cut.plies.length > MOST_PLIES) return undefined;
  const punishments = right.map(({ moves }) => moves.slice(0, KEPT_PLIES));
  return { level: levelOf(turn, cut) ?? 3, replies: { engine: name, punishments, traps: [] } };
}
