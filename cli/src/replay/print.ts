import { exportText, type Columns } from '@chessdrills/contracts/replay-export';
import stringWidth from 'string-width';
import { write } from '../output';
import type { Options } from './options';

/** What to print of each item: all of it in a file, and what fits a terminal in a table. */
export interface Layout<Item> {
  file: Columns<Item>;
  table: Columns<Item>;
  /** What a table says if it has no rows. */
  empty: string;
}

type Pages<Item> = AsyncIterable<Item[]> | Iterable<Item[]>;

/** Blanks what could drive a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, '\ufffd');
}

/** What is said about the rows goes to standard error, so that standard output is only data. */
export function tell(sentence: string): void {
  console.error(printable(sentence));
}

/** A page at a time, so a later page may widen a column. A column of figures is set to the right. */
async function* tableText<Item>({ table, empty }: Layout<Item>, pages: Pages<Item>): AsyncGenerator<string> {
  const columns = Object.entries(table).map(([title, cell]) => ({ title, cell, width: title.length, isText: false }));
  let heading = [columns.map(({ title }) => title)];
  const line = (texts: string[]) => {
    const padded = columns.map(({ width, isText }, index) => {
      const text = texts[index] ?? '';
      const padding = ' '.repeat(width - stringWidth(text));
      return isText ? text + padding : padding + text;
    });
    return `${padded.join('  ').trimEnd()}\n`;
  };
  for await (const page of pages) {
    if (page.length === 0) continue;
    const rows = page.map((item) =>
      columns.map((column) => {
        const text = printable(String(column.cell(item) ?? ''));
        column.width = Math.max(column.width, stringWidth(text));
        column.isText ||= !/^([+-]?[\d.]+%?|new|out)?$/.test(text);
        return text;
      }),
    );
    yield [...heading, ...rows].map(line).join('');
    heading = [];
  }
  if (heading.length > 0) tell(empty);
}

/** CSV and JSON Lines reach a terminal too, unless they are redirected. */
function printableColumns<Item>(columns: Columns<Item>): Columns<Item> {
  const safe = (value: ReturnType<Columns<Item>[string]>) => (typeof value === 'string' ? printable(value) : value);
  return Object.fromEntries(Object.entries(columns).map(([name, cell]) => [name, (item: Item) => safe(cell(item))]));
}

export async function print<Item>({ format }: Options, layout: Layout<Item>, pages: Pages<Item>): Promise<void> {
  const file = printableColumns(layout.file);
  for await (const text of format === 'table' ? tableText(layout, pages) : exportText(format, file, pages)) {
    await write(process.stdout, text);
  }
}
