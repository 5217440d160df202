import type { GamesFile, MyGamesServiceImplementation } from '@chessdrills/contracts/analysis';
import { nameKey, nameOf, REVIEW_LIMITS, type GameOfPlayer } from '@chessdrills/drills';
import { present } from '@chessdrills/contracts/present';
import { asPlayer, invalid, Refusal, type Called, type Db, type ServiceContext } from '@chessdrills/runtime';
import { COLORS } from 'chessops';
import { and, eq, ne } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import { WaitingLine } from '../engine/waiting-line';
import { lockPlayer } from '../records/libraries';
import { paced } from '../records/paced';
import { requireAccount } from '../rpc/access';
import { addGames, GAMES_A_STEP, newGames, noRoom } from './add-games';
import type { FileTask } from './file-worker';
import { countGames } from './games';
import { readFile } from './read-file';
import { gameSources } from './schema';
import { sourceMessage } from './sources';

/** The names in files that one account can have as sources. */
const MOST_NAMES = 50;

const FILES_BUSY = {
  reason: 'UPLOAD_UNDER_WAY',
  each: 'Other files of yours are being read.',
  inAll: 'Too many files are waiting to be read.',
};

/** Files with the same name as their player share one source. */
async function fileSource(tx: Db, playerId: string, username: string, now: Date) {
  await lockPlayer(tx, playerId);
  const { playerId: owner, site, usernameKey } = gameSources;
  const key = nameKey(username);
  if ((await tx.$count(gameSources, and(eq(owner, playerId), eq(site, 'file'), ne(usernameKey, key)))) >= MOST_NAMES) {
    const message = `An account keeps files under up to ${MOST_NAMES} names. Remove a source to add another.`;
    throw new Refusal('FAILED_PRECONDITION', 'TOO_MANY_SOURCES', message);
  }
  const times = { createdAt: now, fetchedAt: now };
  const [source] = await tx
    .insert(gameSources)
    .values({ id: randomUUID(), playerId, site: 'file', username, usernameKey: key, state: 'idle', ...times })
    .onConflictDoUpdate({ target: [owner, site, usernameKey], set: { fetchedAt: now } })
    .returning();
  return present(source);
}

/** A file is taken whole or not at all. */
async function requireRoom(db: Db, playerId: string, games: GameOfPlayer[]): Promise<void> {
  const room = REVIEW_LIMITS.games - (await countGames(db, playerId));
  if (games.length > room && (await newGames(db, { playerId, site: 'file' }, games)).length > room) throw noRoom();
}

export function uploadRpc(
  context: Pick<ServiceContext, 'db' | 'clock' | 'jobs' | 'rates' | 'clients'>,
): Pick<MyGamesServiceImplementation<Called>, 'listPlayersInFile' | 'uploadGames'> {
  const { db, clock, rates, clients } = context;
  const line = new WaitingLine({ inAll: 32, each: 2 }, FILES_BUSY);

  async function read(playerId: string, file: GamesFile | undefined, whose: FileTask['whose'], signal: AbortSignal) {
    if (!file?.data.length) throw invalid('EMPTY_FILE', 'The file is empty.');
    await rates.spend('files', playerId);
    const task = { data: file.data, encoding: file.encoding || undefined, whose };
    return line.run(playerId, signal, () => readFile(task, signal));
  }

  return {
    async listPlayersInFile(file, call) {
      const outcome = await read(asPlayer(call).id, file, undefined, call.signal);
      return present('players' in outcome ? outcome.players : undefined);
    },

    async uploadGames(request, call) {
      const { id: playerId } = asPlayer(call);
      const whose = { player: request.player.trim() || undefined, colour: COLORS.find((c) => c === request.colour) };
      const outcome = await read(playerId, request.file, whose, call.signal);
      const { games, leftOut } = present('taken' in outcome ? outcome.taken : undefined);
      await requireRoom(db, playerId, games);
      await requireAccount(clients, playerId);

      const [{ game, side }, addedAt] = [present(games[0]), new Date(clock())];
      const username = whose.colour && !whose.player ? '' : nameOf(game, side);
      const source = await db.transaction((tx) => fileSource(tx, playerId, username, addedAt));
      let [added, known] = [0, 0];
      // The newest go first, so the first review begins while the rest are stored.
      for (let firstPlace = 0; firstPlace < games.length; firstPlace += GAMES_A_STEP) {
        const some = games.slice(firstPlace, firstPlace + GAMES_A_STEP);
        const step = await paced(() =>
          db.transaction((tx) => addGames(context, tx, source, some, { addedAt, firstPlace })),
        );
        if (step.beyondLimit > 0) throw noRoom();
        [added, known] = [added + step.added, known + step.known];
      }
      return { source: await sourceMessage(db, source), added, known, leftOut };
    },
  };
}
