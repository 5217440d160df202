import { DrillError } from '../drill-error';

interface PlayersInFile {
  games: number;
  /** The most frequent first. */
  players: { name: string; games: number }[];
}

const NAMES_LISTED = 5;

/** The name that stands clear: it is in most of a file's games, and in more than any other. */
export function usualPlayer({ games, players: [first, second] }: PlayersInFile): string | undefined {
  return first && first.games > games / 2 && first.games > (second?.games ?? 0) ? first.name : undefined;
}

/** The same, or a refusal that lists the names. A file with no games is left for `gamesOfPlayer` to refuse. */
export function requireUsualPlayer(file: PlayersInFile): string | undefined {
  const player = usualPlayer(file);
  if (player !== undefined || file.games === 0) return player;
  const names = file.players
    .slice(0, NAMES_LISTED)
    .map(({ name, games }) => `${name} (${games} ${games === 1 ? 'game' : 'games'})`);
  const message =
    names.length > 0
      ? `Say which player you are. The file's most frequent names are: ${names.join('; ')}.`
      : 'The games name no players. Say which colour you had.';
  throw new DrillError('invalid', 'PLAYER_NEEDED', message);
}
