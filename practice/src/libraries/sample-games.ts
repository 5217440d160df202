import { sampleText, writeGame, type Game, type GameRecord } from '@chessdrills/chess/pgn';
import {
  FINDERS,
  findersToRun,
  findPositions,
  findPositionsInPgn,
  FIRST_FINDER_VERSIONS,
  versionsOf,
  type Random,
} from '@chessdrills/drills';
import type { Sample } from '@chessdrills/ui/practice-data/database';

export const SAMPLE_SIZE = 100;

/** Reservoir sampling: each legal game is as likely as another to be kept, and no more than the sample is ever held. */
export async function sampleGames(
  records: AsyncIterable<GameRecord>,
  random: Random,
  size = SAMPLE_SIZE,
): Promise<Sample> {
  const kept: Game[] = [];
  const read: Pick<Sample, 'total' | 'skipped' | 'firstFault'> = { total: 0, skipped: 0 };
  for await (const record of records) {
    if (record.kind === 'skipped') {
      read.skipped++;
      read.firstFault ??= `Line ${record.line}${record.entry ? ` of ${record.entry}` : ''}: ${record.reason}.`;
      continue;
    }
    const place = read.total < size ? read.total : Math.floor(random() * (read.total + 1));
    if (place < size) kept[place] = record.game;
    read.total++;
  }
  const text = new Set<string>();
  for (const game of kept) sampleText(text, game);
  return {
    ...read,
    text: [...text],
    games: kept.map((game) => {
      const { tags, startFen, moves } = game;
      return { tags: Object.fromEntries(tags), startFen, moves, pgn: writeGame(game) };
    }),
    positions: kept.flatMap((game, index) => findPositions(game, random).map((found) => ({ ...found, game: index }))),
    finders: versionsOf(FINDERS),
  };
}

/** The finders that are new, or have changed, since the sample was made. */
export function findersOwed({ finders: indexedBy = FIRST_FINDER_VERSIONS }: Sample, finders = FINDERS) {
  return findersToRun(indexedBy, finders);
}

/** Replaces the positions of those finders alone. The games keep their places. */
export async function updateSample(sample: Sample, random: Random, finders = FINDERS): Promise<Sample> {
  const owed = findersOwed(sample, finders);
  const positions = sample.positions.filter(({ kind }) => !owed.some(({ kinds }) => kinds.includes(kind)));
  for (const [game, { pgn }] of sample.games.entries()) {
    for (const found of await findPositionsInPgn(pgn, random, owed)) positions.push({ ...found, game });
  }
  return { ...sample, positions, finders: { ...(sample.finders ?? FIRST_FINDER_VERSIONS), ...versionsOf(owed) } };
}
