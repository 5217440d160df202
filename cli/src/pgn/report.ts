import type { GameRecord } from '@chessdrills/chess/pgn';

export const EXIT = { fine: 0, skipped: 1, unreadable: 2 } as const;

/** Why a record was skipped, or a warning about one that was not. */
export interface Note {
  record: number;
  line: number;
  entry?: string;
  reason: string;
}

export function notesOn(found: GameRecord): Note[] {
  const { record, entry } = found;
  const causes = found.kind === 'game' ? found.warnings : [found];
  return causes.map(({ line, reason }) => ({ record, line, entry, reason }));
}

export function describeNote(kind: GameRecord['kind'], { record, line, entry, reason }: Note): string {
  const place = `${entry ? `${entry}, ` : ''}line ${line}`;
  return `${kind === 'game' ? 'Warning on' : 'Skipped'} game ${record} (${place}): ${reason}\n`;
}
