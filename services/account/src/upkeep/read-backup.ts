import type { UpkeepServiceImplementation } from '@chessdrills/contracts/account';
import { Refusal, withoutQuery, type Called, type ServiceContext } from '@chessdrills/runtime';
import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';

const IDLE_MILLIS = 60_000;
/** Under gRPC's limit on a message. */
const MOST_BYTES = 2 ** 20;

async function* piecesOf(text: Readable) {
  for await (const bytes of text as AsyncIterable<Buffer>) {
    for (let start = 0; start < bytes.length; start += MOST_BYTES) yield bytes.subarray(start, start + MOST_BYTES);
  }
}

/** The command writes the file itself, as the server may be unable to write where the command can. */
export function readBackupRpc({
  backups,
  background,
  config,
}: ServiceContext): Pick<UpkeepServiceImplementation<Called>, 'readBackup'> {
  /** A token works once, so that no piece can be lost or repeated unnoticed. */
  const waiting = new Map<string, { pieces: AsyncGenerator<Buffer, void>; timer: NodeJS.Timeout }>();

  function take(token: string) {
    const { pieces, timer } = waiting.get(token) ?? {};
    waiting.delete(token);
    clearTimeout(timer);
    return pieces;
  }
  const abandon = (token: string) => void take(token)?.return();
  background.signal.addEventListener('abort', () => [...waiting.keys()].forEach(abandon));

  return {
    async readBackup({ pageToken }) {
      if (config.DATABASE_URL) {
        const message = 'The running site is on PostgreSQL. Set DATABASE_URL as it has it.';
        throw new Refusal('FAILED_PRECONDITION', 'NOT_EMBEDDED', message);
      }
      const pieces = pageToken ? take(pageToken) : piecesOf(backups.text());
      if (!pieces) throw new Refusal('ABORTED', 'BACKUP_DROPPED', 'The server has dropped this backup. Back up again.');
      const piece = await pieces.next().catch((error: Error) => {
        throw new Refusal('ABORTED', 'BACKUP_FAILED', withoutQuery(error).message);
      });
      if (piece.done) return {};
      const nextPageToken = randomUUID();
      waiting.set(nextPageToken, { pieces, timer: setTimeout(abandon, IDLE_MILLIS, nextPageToken).unref() });
      return { text: piece.value, nextPageToken };
    },
  };
}
