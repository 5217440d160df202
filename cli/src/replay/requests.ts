import { present } from '@chessdrills/contracts/present';
import type { Replay, ReplayParameters } from '@chessdrills/contracts/ranking';
import { z } from 'zod';
import { showProgress } from '../progress';
import type { Connection } from './connection';

type Result = NonNullable<Replay['result']>;
type Results = { [Each in Result as Each['$case']]: Each['value'] };

/** Runs a replay to its end. The server cancels it if we hang up. */
export async function runReplay<Kind extends keyof Results>(
  { replays }: Connection,
  kind: Kind,
  query: object,
  rest: Partial<Omit<ReplayParameters, 'kind'>> = {},
): Promise<{ id: string; moment?: Date; result: Results[Kind] }> {
  const parameters = { ...rest, kind: { $case: kind, value: query } } as ReplayParameters;
  const replay = await showProgress('Replaying…', async (show) => {
    let latest: Replay | undefined;
    for await (const response of replays.runReplay({ parameters })) {
      const { state, eventsRead, eventsTotal } = (latest = present(response.replay));
      show(state === 'REPLAY_STATE_WAITING' ? 'waiting for its turn' : Math.min(1, eventsRead / (eventsTotal || 1)));
    }
    return present(latest);
  });
  if (!replay.result) throw new Error(replay.failure || 'The replay was cancelled.');
  return { id: replay.id, moment: replay.parameters?.moment, result: replay.result.value as Results[Kind] };
}

export async function* pagesOf<Page extends { nextPageToken: string }, Item>(
  read: (page: { pageSize: number; pageToken: string }) => Promise<Page>,
  itemsIn: (page: Page) => Item[],
): AsyncGenerator<Item[]> {
  let pageToken = '';
  do {
    const page = await read({ pageSize: 200, pageToken });
    yield itemsIn(page);
    pageToken = page.nextPageToken;
  } while (pageToken);
}

/** Takes a whole name in any case, or an id. */
export async function memberId({ histories }: Connection, given?: string): Promise<string | undefined> {
  if (given === undefined || z.uuid().safeParse(given).success) return given;
  const { members } = await histories.findMembers({ search: given });
  const [first] = members;
  if (first?.username.localeCompare(given.trim(), 'en', { sensitivity: 'accent' }) === 0) return first.id;
  const alike = members.slice(0, 5).map(({ username }) => `"${username}"`);
  throw new Error(`No member is called "${given}".${first ? ` These are alike: ${alike.join(', ')}.` : ''}`);
}
