import type { Name } from '@chessdrills/contracts/account';
import type { ServiceContext } from '@chessdrills/runtime';

/** Adds each player's name, and leaves out whoever has none: a deleted account loses it before anything else. */
export async function named<Row extends { playerId: string }>(
  { clients }: ServiceContext,
  rows: Row[],
): Promise<(Row & Name)[]> {
  if (rows.length === 0) return [];
  const { names } = await clients.account.getNames({ playerIds: [...new Set(rows.map(({ playerId }) => playerId))] });
  return rows.flatMap((row) => {
    const name = names[row.playerId];
    return name ? { ...row, ...name } : [];
  });
}
