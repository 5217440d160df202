import { readMove, whyImpossible } from '@chessdrills/chess';
import { PgnFileError, readGames, type GameRecord } from '@chessdrills/chess/pgn';
import type { Position, ReviewGameRequest } from '@chessdrills/contracts/analysis';
import { playedGame, REVIEW_LIMITS, TOO_LONG, type PlayedGame } from '@chessdrills/drills';
import { invalid } from '@chessdrills/runtime';
import { INITIAL_FEN, makeFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { validPosition } from './valid-position';

const tooLong = () => invalid('GAME_TOO_LONG', TOO_LONG);

async function gameInPgn(pgn: string): Promise<PlayedGame> {
  let only: GameRecord | undefined;
  try {
    for await (const record of readGames([Buffer.from(pgn)], { encoding: 'utf-8' })) {
      if (only) throw invalid('INVALID_PGN', 'The PGN holds more than one game. Send one in each call.');
      only = record;
    }
  } catch (error) {
    if (!(error instanceof PgnFileError)) throw error;
  }
  if (!only) throw invalid('INVALID_PGN', 'That is not a game in PGN.');
  if (only.kind === 'skipped') throw invalid('INVALID_PGN', `Line ${only.line}: ${only.reason}`);
  return playedGame(only.game);
}

function gameOfMoves({ fen, moves: given }: Position): PlayedGame {
  if (given.length > REVIEW_LIMITS.plies) throw tooLong();
  const start = validPosition(fen || INITIAL_FEN);
  const position = start.clone();
  const moves = given.map((text, index) => {
    const played = readMove(position, text);
    if ('error' in played) throw invalid('INVALID_MOVE', `Half-move ${index + 1}: ${played.error}`);
    return makeSanAndPlay(position, played.move);
  });
  return { tags: {}, result: '*', playedAt: null, startFen: makeFen(start.toSetup()), moves, clocks: [] };
}

/** Unlike a player's own, this game need not be finished. */
export async function gameToReview({ game: given }: ReviewGameRequest): Promise<PlayedGame> {
  if (!given) throw invalid('NO_MOVES', 'Give a game: its PGN, or a position and moves.');
  const game = given.$case === 'pgn' ? await gameInPgn(given.value) : gameOfMoves(given.value);
  if (game.moves.length === 0) throw invalid('NO_MOVES', 'The game has no moves.');
  if (game.moves.length > REVIEW_LIMITS.plies) throw tooLong();
  const fault = whyImpossible(game.startFen);
  if (fault) throw invalid('IMPOSSIBLE_POSITION', `No game could reach that position: ${fault}.`);
  return game;
}
