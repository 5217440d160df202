import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BACKUP_FORMAT, End, Entry, Header, type Counts } from './format';

export class NewerBackup extends Error {
  constructor() {
    super('This backup was made by a newer Chess Drills. Upgrade, then restore it.');
  }
}

async function* jsonLines(file: string): AsyncGenerator<unknown> {
  // A failure of either stream reaches the loop below.
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  try {
    // Not by readline, which in later versions of Node also ends a line at U+2028, inside a player's text.
    let unended = '';
    for await (const text of input.setEncoding('utf8') as AsyncIterable<string>) {
      const [first = '', ...others] = text.split('\n');
      unended += first;
      for (const next of others) {
        yield JSON.parse(unended);
        unended = next;
      }
    }
    if (unended) yield JSON.parse(unended);
  } catch (cause) {
    const { syscall, message } = cause as NodeJS.ErrnoException;
    throw new Error(syscall ? `Cannot read ${file}: ${message}` : `${file} is damaged, or is no backup: ${message}.`, {
      cause,
    });
  } finally {
    input.destroy();
  }
}

/** Hands each entry on, and throws unless the file is whole. */
export async function readBackup(file: string, onEntry: (entry: Entry) => void | Promise<void>) {
  let header: Header | undefined;
  let promised: Counts | undefined;
  const counts = { events: 0, records: 0 };
  for await (const line of jsonLines(file)) {
    if (!header) {
      header = Header.safeParse(line).data;
      if (!header) break;
      if (header.chessdrillsBackup > BACKUP_FORMAT) throw new NewerBackup();
      continue;
    }
    const entry = Entry.safeParse(line).data;
    promised = entry ? undefined : End.safeParse(line).data?.end;
    if (!entry) continue;
    counts['event' in entry ? 'events' : 'records']++;
    await onEntry(entry);
  }
  if (!header) throw new Error(`${file} is not a Chess Drills backup.`);
  if (promised?.events !== counts.events || promised.records !== counts.records) {
    throw new Error(`${file} is damaged: part of it is missing or unreadable.`);
  }
  return { header, counts };
}
