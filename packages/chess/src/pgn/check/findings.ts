import type { GameRecord } from '../game';
import type { Limits } from '../limits';
import { Scanner } from '../records/scanner';
import { judge } from '../rules/judge';
import type { Section } from './sections';

/** Why a record was skipped, or a warning about one that was not. */
export interface Note {
  record: number;
  line: number;
  entry?: string;
  reason: string;
}

/** What a check says of a run of records. */
export interface Findings {
  records: number;
  games: number;
  plies: number;
  /** The `line` of the last record. */
  lastLine?: number;
  notes: { kind: GameRecord['kind']; note: Note }[];
}

export function notesOn(found: GameRecord): Note[] {
  const { record, entry } = found;
  const causes = found.kind === 'game' ? found.warnings : [found];
  return causes.map(({ line, reason }) => ({ record, line, entry, reason }));
}

/** Checks the records that end in a section, and numbers them from 1. `isEnded` says that the scanner is done with. */
export function checkSection(scanner: Scanner, { entry, lines, end }: Section) {
  const findings: Findings = { records: 0, games: 0, plies: 0, notes: [] };
  const judgeDrafts = () => {
    for (const draft of scanner.takeDrafts()) {
      const found = { record: ++findings.records, entry, ...judge(draft, false) };
      findings.lastLine = found.line;
      for (const note of notesOn(found)) findings.notes.push({ kind: found.kind, note });
      if (found.kind !== 'game') continue;
      findings.games++;
      findings.plies += found.game.plies;
    }
  };
  for (const line of lines) {
    scanner.scan(line);
    if (scanner.hasDrafts) judgeDrafts();
  }
  const isEnded = end === 'text' || (end === 'tag' && scanner.isBetweenRecords);
  if (isEnded) scanner.end();
  judgeDrafts();
  return { findings, isEnded };
}

/** Checks a section as if nothing came before it. Undefined if its last record may go on in the next. */
export function checkAlone(section: Section, limits: Limits): Findings | undefined {
  const { findings, isEnded } = checkSection(new Scanner(limits, section.after), section);
  return isEnded ? findings : undefined;
}
