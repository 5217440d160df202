import type { Game } from '@chessdrills/chess/pgn';
import { isChildNode } from 'chessops/pgn';
import { foundAt, type FoundPosition, type GamePosition } from '../../positions/game-positions';
import { RESULT_KINDS, type ResultKind } from './kinds';

/** White's twentieth move is the 39th ply. */
const LEAST_PLIES = 39;
const KINDS = { '1-0': RESULT_KINDS.white, '1/2-1/2': RESULT_KINDS.draw, '0-1': RESULT_KINDS.black, '*': undefined };

/** What sites, engines' match runners and annotators write when the board did not decide. */
const OFF_THE_BOARD =
  /\b(on time|out of time|time ?out|time forfeit|time (limit|control) exceeded|flag(ged| fell)|forfeit|default|abandon|disconnect|infraction|illegal move|unterminated|emergency|death|cheat|no.show)/i;

function isDecidedOnTheBoard({ tags, tree }: Game): boolean {
  const end = tree.end();
  const closingComments = isChildNode(end) ? (end.data.comments ?? []) : [];
  // A tag may name the players, as in "Deathblow won by resignation".
  const names = [tags.get('White'), tags.get('Black')].filter((name) => name !== undefined);
  const termination = tags.get('Termination') ?? '';
  const unnamed = (text: string) => names.reduce((rest, name) => (name ? rest.replaceAll(name, '') : rest), text);
  return (
    !/^time$/i.test(termination) &&
    ![termination, ...closingComments].map(unnamed).some((text) => OFF_THE_BOARD.test(text))
  );
}

/** The game's last position, which stands for the game: its questions are made from the moves before. */
export function findResultPosition(game: Game, positions: GamePosition[]): FoundPosition<ResultKind>[] {
  const [kind, last] = [KINDS[game.result], positions.at(-1)];
  if (!kind || last?.ply !== game.moves.length || last.ply < LEAST_PLIES) return [];
  return game.resultIsConsistent && isDecidedOnTheBoard(game) ? [foundAt(last, kind)] : [];
}
