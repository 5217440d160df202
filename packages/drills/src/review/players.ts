import { COLORS, type Color } from 'chessops';
import type { PlayedGame } from './played-game';

type Tagged = Pick<PlayedGame, 'tags'>;

export const nameOf = ({ tags }: Tagged, side: Color) => (side === 'white' ? tags.White : tags.Black) ?? '';

/** "Müller, Anna" and "anna muller" are one player, but "ann_a" and "ann-a" are two on lichess. */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[^\s,.]+/g) ?? []).sort().join(' ');
}

export function sideOf(game: Tagged, player: string): Color | undefined {
  const key = nameKey(player);
  return key ? COLORS.find((side) => nameKey(nameOf(game, side)) === key) : undefined;
}

/** Counts each player's games, under the first spelling of their name. */
export class PlayerCounts {
  private readonly players = new Map<string, { name: string; games: number }>();

  add(game: Tagged): void {
    for (const [key, name] of new Map(COLORS.map((side) => [nameKey(nameOf(game, side)), nameOf(game, side)]))) {
      const { name: first = name, games = 0 } = this.players.get(key) ?? {};
      if (key) this.players.set(key, { name: first, games: games + 1 });
    }
  }

  /** The most frequent first. */
  top(most: number): { name: string; games: number }[] {
    return [...this.players.values()].sort((a, b) => b.games - a.games).slice(0, most);
  }
}

export function noSuchPlayer(player: string, counts: PlayerCounts): string {
  const names = counts.top(3).map(({ name, games }) => `${name} (${games} ${games === 1 ? 'game' : 'games'})`);
  if (names.length === 0) return `No game in the file is by "${player}": its games name no players.`;
  return `No game in the file is by "${player}". Its most frequent names are: ${names.join('; ')}.`;
}
