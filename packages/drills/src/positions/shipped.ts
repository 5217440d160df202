// What the engine found in the bundled games, which ships as data/checked/<drill>.jsonl.
import type { FoundPosition, Line } from './game-positions';
import { fnv1a } from './position-key';

/** One line of a file. A game that gave nothing has one too, so that the script can resume. */
export interface CheckedGame {
  game: string;
  /** Of its drill's checker. */
  version: number;
  found: FoundPosition<string>[];
}

/** Names a bundled game by its moves, wherever it stands in a library or a sample. */
export function gameKey({ moves }: Line): string {
  return `${moves.length}-${fnv1a(moves.join(' ')).toString(36)}`;
}

/** A file's positions, by `gameKey`. */
export function readShipped(text: string, version: number): Map<string, FoundPosition<string>[]> {
  const games = text.split('\n').flatMap((line) => (line ? (JSON.parse(line) as CheckedGame) : []));
  return new Map(games.filter((game) => game.version === version).map(({ game, found }) => [game, found]));
}
