import { EVENT_COLUMNS, exportText } from '@chessdrills/contracts/replay-export';
import { exportEventsRpc } from '../src/rpc/export-events';
import { Roster } from '../src/replay/roster';

/** A history's export of list events, as JSON Lines. Everyone is named by their id. */
export async function exported(history) {
  const getNames = ({ playerIds }) => ({ names: Object.fromEntries(playerIds.map((id) => [id, { username: id }])) });
  const clients = { log: () => history, account: { getNames } };
  const context = { clients, config: { DATABASE_URL: 'any' }, clock: () => history.now };
  const rulesLog = {
    changes: () => history.rules.map(({ time }) => ({ metadata: { time } })),
    history: () => history.termsAt,
  };
  const { exportEvents } = exportEventsRpc(context, new Roster(), rulesLog);
  const call = { caller: { roles: ['analyst'] }, signal: new AbortController().signal };
  const pages = [await exportEvents({}, call)];
  while (pages.at(-1).nextPageToken) pages.push(await exportEvents({ pageToken: pages.at(-1).nextPageToken }, call));
  let text = '';
  for await (const lines of exportText(
    'jsonl',
    EVENT_COLUMNS,
    pages.map(({ events }) => events),
  ))
    text += lines;
  return text;
}
