import { countingOn, positionFromFen, readFen, readMove, survey, withoutCounters } from '@chessdrills/chess';
import { parseSquare, type Position } from 'chessops';
import { parseSan } from 'chessops/san';
import { DrillError } from '../../drill-error';
import { questionFen, type Line } from '../../positions/game-positions';
import type { Random } from '../../random';
import { expectQuestion, type Supply, type TakenPosition } from '../../supply';
import { countShares, type CountKind } from './kinds';
import { makeCountQuestion } from './make-question';
import type { CountQuestion, LeadUp, Level, SeeAhead } from './question';

/** Draws of squares on one position; positions tried for moves that change a count; and positions tried in all. */
const TRIES = { squares: 6, telling: 5, positions: 20 };

/** Empty unless the question is one of see ahead. It has no undefined field, as a stored miss is compared with a new one. */
export function leadUpOf({ leadUpFen, leadUp }: Partial<LeadUp>): Partial<LeadUp> {
  return leadUpFen && leadUp ? { leadUpFen, leadUp } : {};
}

/** The last moves before a ply of a game. Undefined if fewer lead to it. */
function leadUpIn({ startFen, moves }: Line, ply: number, length: SeeAhead): LeadUp | undefined {
  if (ply < length) return undefined;
  const position = positionFromFen(startFen);
  for (const san of moves.slice(0, ply - length)) position.play(expectQuestion(parseSan(position, san)));
  return { leadUpFen: questionFen(position), leadUp: moves.slice(ply - length, ply) };
}

/** As another device gave it, in standard FEN and SAN. Undefined unless its moves lead to the position. */
export function readLeadUp({ leadUpFen = '', leadUp = [] }: Partial<LeadUp>, to: Position): LeadUp | undefined {
  const start = readFen(leadUpFen);
  if ('error' in start || leadUp.length === 0) return undefined;
  const [position, moves] = [start.position.clone(), [] as string[]];
  for (const text of leadUp) {
    const reading = readMove(position, text);
    if ('error' in reading) return undefined;
    moves.push(reading.san);
    position.play(reading.move);
  }
  const arrives = withoutCounters(questionFen(position)) === withoutCounters(questionFen(to));
  return arrives ? { leadUpFen: questionFen(start.position), leadUp: moves } : undefined;
}

/** Of several draws of squares, the one with the most counts that the moves change. */
function mostChanged({ fen, kind }: TakenPosition, { leadUpFen }: LeadUp, random: Random) {
  const earlier = survey(positionFromFen(leadUpFen));
  const changedIn = ({ squares }: CountQuestion) =>
    squares.filter(({ square, white, black }) => {
      const counting = countingOn(earlier, parseSquare(square));
      return counting.intersect(earlier.position.board.white).size() !== white || counting.size() !== white + black;
    }).length;
  return Array.from({ length: TRIES.squares }, () => expectQuestion(makeCountQuestion(fen, kind as CountKind, random)))
    .map((question) => ({ question, changed: changedIn(question) }))
    .reduce((best, next) => (next.changed > best.changed ? next : best));
}

/** It looks for moves that change a count, or the player could count the frozen board and ignore them. */
export async function askAhead(level: Level, length: SeeAhead, supply: Supply) {
  for (let tries = 1; tries <= TRIES.positions; tries++) {
    const taken = await supply.take({ shares: countShares(level), withGames: true }, `level ${level}`);
    const { game, source, isPrivate } = taken;
    const leadUp = game && leadUpIn(game, source.ply, length);
    if (!leadUp) continue;
    const { question, changed } = mostChanged(taken, leadUp, supply.random);
    if (changed > 0 || tries >= TRIES.telling) return { ...question, ...leadUp, source, isPrivate };
  }
  const message = 'See ahead needs positions from games, and these have too few moves leading to them.';
  throw new DrillError('unable', 'NO_POSITIONS', message);
}
