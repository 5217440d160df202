// "Safe or not?" and "What's the threat?" on a position and a move that a set's maker gives.
import { afterPassing, positionFromFen, readMove, whyImpossible } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { DrillError } from '../drill-error';
import { playMove } from '../judging/given';
import { questionFen } from '../positions/game-positions';
import { requireNotRetired } from '../positions/retired';
import type { Supply } from '../supply';
import { confirmPunished, confirmSafe, type Turn } from '../tactics/confirm';
import { withMotifs } from '../tactics/explain';
import type { SetQuestion } from './question';

const NEEDS_MOVE = {
  safe: 'Give the move to judge.',
  threat: 'Give the position before the opponent’s move, and that move.',
};
const UNCLEAR =
  'The engine finds no clear answer here, so it would be an unfair question. It needs a game that is not yet decided, ' +
  'and either no danger at all or a reply that wins material or mates within three moves.';

const unsuitable = (message: string) => new DrillError('unable', 'UNSUITABLE_POSITION', message);

function readPly(fen: string, move: string) {
  const impossible = whyImpossible(fen);
  if (impossible) throw new DrillError('invalid', 'INVALID_FEN', `That is not a position: ${impossible}.`);
  const position = positionFromFen(fen);
  const reading = readMove(position, move);
  if ('error' in reading) throw new DrillError('invalid', 'ILLEGAL_MOVE', reading.error);
  return playMove(position, reading.san);
}

/** A library's stricter rules would refuse a hanging queen or the scholar's mate, where a second reply also gains. */
async function confirmed(engine: Engine, turn: Turn) {
  const punished = await confirmPunished(engine, turn, { isChosen: true });
  if (punished) return { ...punished.replies, tacticLevel: punished.level };
  const sound = await confirmSafe(engine, turn);
  if (!sound) throw unsuitable(UNCLEAR);
  return sound;
}

/** `move` is played from `given`: it is the one to judge, or the opponent's that may threaten something. */
export async function tacticOn(
  drill: 'safe' | 'threat',
  given: string,
  move: string | undefined,
  { engine, retired }: Pick<Supply, 'engine' | 'retired'>,
): Promise<SetQuestion> {
  if (!move) throw new DrillError('invalid', 'INVALID_PART', NEEDS_MOVE[drill]);
  const { san, before, after } = readPly(given, move);
  const turn = drill === 'safe' ? { before, after } : { before: after, after: afterPassing(after) };
  if (after.isEnd() || turn.after?.isEnd()) throw unsuitable('After that move there is no reply to look for.');
  if (!turn.after) throw unsuitable('That move gives check, so its threat is plain.');
  const fen = questionFen(turn.before);
  requireNotRetired(retired, fen);
  const replies = await confirmed(engine, { before: turn.before, after: turn.after });
  const found = { ...replies, fen, level: null, series: drill, isPrivate: true };
  return drill === 'safe'
    ? { ...withMotifs({ ...found, move: san }), drill }
    : { ...withMotifs({ ...found, lastMove: san, previousFen: questionFen(before) }), drill };
}
