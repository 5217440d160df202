import type * as proto from '@chessdrills/contracts/analysis';
import { LIBRARY_STATE } from '@chessdrills/contracts/spellings';
import { CHECKERS, LEVELS } from '@chessdrills/drills';
import { gamesUnchecked } from '../domain/checks';
import { countFor } from '../domain/draw';
import { USES } from '../records/in-play';
import type { LiveLibrary } from '../records/libraries';

export const levelsOf = (library: LiveLibrary) => LEVELS.filter((level) => countFor([level], library) > 0);

function progressOf({ state, fileBytes, uploadedBytes, importedBytes }: LiveLibrary): number {
  if (state === 'ready') return 1;
  return Math.min(1, (state === 'uploading' ? uploadedBytes : importedBytes) / fileBytes);
}

export function libraryMessage(library: LiveLibrary): proto.Library {
  return {
    ...library,
    state: LIBRARY_STATE.value(library.state),
    progress: progressOf(library),
    practicePositions: countFor(USES.published, library),
    rankedPositions: countFor(USES.ranked, library),
    levels: levelsOf(library),
    checkedGames: Object.fromEntries(
      CHECKERS.map((checker) => [checker.name, library.games - gamesUnchecked(library, checker)]),
    ),
    encoding: library.encoding ?? undefined,
    sample: library.sample ?? [],
    failure: library.failure ?? undefined,
  };
}
