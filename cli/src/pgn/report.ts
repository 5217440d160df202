import type { GameRecord, Note } from '@chessdrills/chess/pgn';

export const EXIT = { fine: 0, skipped: 1, unreadable: 2 } as const;

export function describeNote(kind: GameRecord['kind'], { record, line, entry, reason }: Note): string {
  const place = `${entry ? `${entry}, ` : ''}line ${line}`;
  return `${kind === 'game' ? 'Warning on' : 'Skipped'} game ${record} (${place}): ${reason}\n`;
}
