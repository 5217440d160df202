import type { PracticeLibrary } from '@chessdrills/contracts/http';
import type { Signatures } from '@chessdrills/contracts/http/signatures';
import { requestsTo } from '@chessdrills/ui/api/request';
import type { Sample, StoredPosition } from '@chessdrills/ui/practice-data/database';

export type LocalLibrary = PracticeLibrary & Pick<Sample, 'skipped' | 'firstFault' | 'text'> & { encoding?: string };

/** Routes that the gateway lacks, for the practice app's own pages. */
interface DeviceSignatures {
  'GET /device/libraries': { input: unknown; response: { libraries: LocalLibrary[] } };
  'GET /device/positions': { input: unknown; response: StoredPosition[] };
  'DELETE /device/positions/:fen': { input: { params: { fen: string } }; response: void };
  'DELETE /device/storage': { input: unknown; response: void };
}

export const deviceRequest = requestsTo<DeviceSignatures>();

type Table = Signatures & DeviceSignatures;
export type LocalInput<Key extends keyof Table> = Table[Key]['input'];

/** Routes that the pages call, answered on the device. */
export type LocalRoutes = {
  [Key in keyof Table]?: (input: LocalInput<Key>) => Table[Key]['response'] | Promise<Table[Key]['response']>;
};

/** A page's token is the place of its first item. */
export function pageOf<Item>(
  items: Item[],
  { pageToken, pageSize = 50 }: { pageToken?: string; pageSize?: number } = {},
) {
  const start = Number(pageToken ?? 0);
  const end = start + pageSize;
  return { items: items.slice(start, end), nextPageToken: end < items.length ? String(end) : null };
}
