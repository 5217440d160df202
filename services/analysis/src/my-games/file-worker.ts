// The entry point of the thread that reads one file of a player's games. It imports nothing of the runtime.
import { PgnFileError, readGames, type GameRecord } from '@chessdrills/chess/pgn';
import { DrillError, gamesOfPlayer, playersIn, requireUsualPlayer, REVIEW_LIMITS } from '@chessdrills/drills';
import type { Color } from 'chessops';
import { parentPort, workerData } from 'node:worker_threads';
import { formatCount } from '../domain/limits';

export interface FileTask {
  data: Uint8Array;
  encoding?: string;
  /** Whose games to take. Left out, the file's players are counted. */
  whose?: { player?: string; colour?: Color };
}

export type FileOutcome =
  | { players: Awaited<ReturnType<typeof playersIn>> }
  | { taken: Awaited<ReturnType<typeof gamesOfPlayer>> }
  | { refusal: { reason: string; message: string } };

/** Together these bound the thread's time and memory. */
const LIMITS = { fileBytes: REVIEW_LIMITS.fileBytes, unpackedBytes: 60e6, gameCharacters: 200_000 };
const MOST_RECORDS = 50_000;
const CHUNK_BYTES = 64 * 1024;

const { data, encoding, whose } = workerData as FileTask;

function* chunks(): Generator<Uint8Array> {
  for (let start = 0; start < data.length; start += CHUNK_BYTES) yield data.subarray(start, start + CHUNK_BYTES);
}

async function* records(): AsyncGenerator<GameRecord> {
  for await (const read of readGames(chunks(), { limits: LIMITS, encoding })) {
    if (read.record > MOST_RECORDS) {
      throw new PgnFileError(`The file holds more than the limit of ${formatCount(MOST_RECORDS)} games`);
    }
    yield read;
  }
}

async function read(): Promise<FileOutcome> {
  if (!whose) return { players: await playersIn(records()) };
  const player = whose.player ?? (whose.colour ? undefined : requireUsualPlayer(await playersIn(records())));
  return { taken: await gamesOfPlayer(records(), { ...whose, player }) };
}

function refusalFor(error: unknown): FileOutcome {
  if (error instanceof DrillError) return { refusal: { reason: error.reason, message: error.message } };
  if (error instanceof PgnFileError) return { refusal: { reason: 'UNREADABLE_FILE', message: `${error.message}.` } };
  throw error;
}

parentPort?.postMessage(await read().catch(refusalFor));
