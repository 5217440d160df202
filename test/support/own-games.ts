import { eventually } from './process';

/** Black puts the queen where the knight takes it. */
export const QUEEN_BLUNDER = '1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0';
export const SHORT_DRAW = '1. e4 e5 1/2-1/2';

/** A game of Ben's as Black, on a day of March 2026. */
export function gameOn(day, moves = SHORT_DRAW, tags = {}) {
  const all = { White: `Rival ${day}`, Black: 'Ben', Date: `2026.03.${String(day).padStart(2, '0')}`, ...tags };
  const lines = Object.entries(all).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${lines.join('')}\n${moves}\n\n`;
}

export function sendGames(player, file, query = {}, path = '/games/uploads') {
  const headers = { 'content-type': 'application/octet-stream' };
  return player.send('POST', `${path}?${new URLSearchParams(query)}`, Buffer.from(file), headers);
}

/** The report, once no game waits. */
export function finishedReport(player) {
  return eventually(async () => {
    const report = await player.ok('GET', '/games/report');
    expect(report).toMatchObject({ waiting: 0, isFetching: false });
    return report;
  }, 50);
}
