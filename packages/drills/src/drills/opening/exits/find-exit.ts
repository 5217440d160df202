import { positionFromFen } from '@chessdrills/chess';
import type { Color } from 'chessops';
import { makeFen } from 'chessops/fen';
import { cardKey, isCard, positionIn, preparedIn, turnAt, type Book } from '../book';
import { endOf, keysAlong, type Line } from '../line';
import type { NamedStudy } from '../repertoires';

/** How many of the newest games are compared with the repertoires, and how far into each. */
export const EXIT_LIMITS = { games: 200, plies: 60 };

/** The first moves of a game of the player's. */
export interface GameOpening extends Line {
  id: string;
  side: Color;
}

/** Its line leads to the position in which the player did not know their move. */
export interface Exit extends Line {
  /** The player left a prepared move, or the opponent played one with no answer, or the line had no more moves. */
  kind: 'forgotten' | 'unanswered' | 'ended';
  fen: string;
  /** The move that left the repertoire, counted from 1. */
  ply: number;
  /** What the player did there. Undefined if the game had ended. */
  played?: string;
  prepared: string[];
  study: NamedStudy;
}

/** Why a game has no exit. */
export type NoExit = 'noRepertoire' | 'neverEntered' | 'neverLeft';

/** The opponent's move into a position with nothing prepared is no preparation, even if a file has it. */
function holds(book: Book, key: string): boolean {
  const position = positionIn(book, key);
  return position !== undefined && (turnAt(position) !== book.colour || isCard(book, position));
}

function answersSomeMove(book: Book, key: string): boolean {
  const reached = positionIn(book, key)?.moves.flatMap(({ to }) => book.positions[to] ?? []);
  return reached?.some((position) => isCard(book, position)) ?? false;
}

/** Where a game left its colour's repertoires for the last time. It goes by positions, so any order of moves counts. */
export function findExit(all: NamedStudy[], game: Omit<GameOpening, 'id'>): Exit | NoExit {
  const studies = all.filter(({ book }) => book.colour === game.side);
  if (studies.length === 0) return 'noRepertoire';
  const keys = keysAlong(game);
  const last = keys.findLastIndex((key) => studies.some(({ book }) => holds(book, key)));
  const key = keys[last] ?? '';
  const holders = studies.filter(({ book }) => holds(book, key));
  if (!holders[0]) return 'neverEntered';
  if (last === game.moves.length) return 'neverLeft';

  const isOwnMove = turnAt({ key }) === game.side;
  const line = { startFen: game.startFen, moves: game.moves.slice(0, isOwnMove ? last : last + 1) };
  const position = endOf(line);
  if (position.isEnd()) return 'neverLeft';
  const answering = isOwnMove ? undefined : holders.find(({ book }) => answersSomeMove(book, key));
  const prepared = holders.flatMap(({ book }) => preparedIn(book, key).map(({ san }) => san));
  return {
    ...line,
    kind: isOwnMove ? 'forgotten' : answering ? 'unanswered' : 'ended',
    fen: makeFen(position.toSetup()),
    ply: last + 1,
    played: game.moves[line.moves.length],
    prepared: [...new Set(prepared)],
    study: answering ?? holders[0],
  };
}

/** Equal for exits at one position, whatever the order of moves. */
export const exitKey = ({ fen }: Exit) => cardKey(positionFromFen(fen));
