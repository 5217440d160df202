import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';

export const BUNDLED_ZIP = readFileSync(new URL('../../../data/games.zip', import.meta.url));
const GAMES = Object.values(unzipSync(BUNDLED_ZIP))
  .flatMap((bytes) => strFromU8(bytes).split(/^(?=\[Event )/m))
  .filter((text) => text.startsWith('[Event '));

/** Real games, as PGN. */
export const masterGames = (count: number, from = 0) => GAMES.slice(from, from + count).join('\n');

/** Every `step`th of them, as PGN. */
export const oneMasterGameIn = (step: number) => GAMES.filter((_, index) => (index + 1) % step === 0).join('\n');
