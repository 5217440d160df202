import type { GameRecord } from '@chessdrills/chess/pgn';
import { gamesOfPlayer, nameOf, playersIn, requireUsualPlayer } from '@chessdrills/drills';
import type { Color } from 'chessops';
import { gameIdOf } from './records';

export interface Owner {
  player?: string;
  colour?: Color;
}

/** A player's games in a file, with their ids and the name of their source. With no owner, the file is read twice. */
export async function takeGames(read: () => AsyncIterable<GameRecord>, { player: given, colour }: Owner) {
  const player = given?.trim() || (colour ? undefined : requireUsualPlayer(await playersIn(read())));
  const { games, leftOut } = await gamesOfPlayer(read(), { player, colour });
  const [first] = games;
  const username = player && first ? nameOf(first.game, first.side) : '';
  return { username, games: games.map((taken) => ({ ...taken, id: gameIdOf(taken.game) })), leftOut };
}
