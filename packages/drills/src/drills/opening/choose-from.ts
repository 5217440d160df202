import { readFen } from '@chessdrills/chess';
import { DrillError } from '../../drill-error';
import { cardKey, indexIn, isCard, preparedIn, type Study } from './book';
import type { Card, Cards } from './deck';
import type { Line } from './line';
import { tourOf, Walk } from './walk';

export type Wanted = (card: Card | undefined) => boolean;
export type Found = { study: Study; line: Line } | undefined;

/** The key of a position that a player asks to be drilled from. */
export function startKey(fen: string, studies: Study[]): string {
  const reading = readFen(fen);
  if ('error' in reading) throw new DrillError('invalid', 'INVALID_FEN', `That is not a position: ${reading.error}.`);
  const key = cardKey(reading.position);
  if (studies.some(({ book }) => preparedIn(book, key).length > 0)) return key;
  throw new DrillError('missing', 'POSITION_NOT_PREPARED', 'You have no move prepared in that position.');
}

/** The first wanted card at or after a position, by the repertoire's own way there. */
export function lineFrom(key: string, studies: Study[], cards: Cards, isWanted: Wanted): Found {
  for (const study of studies) {
    const { book } = study;
    const first = indexIn(book, key);
    if (first === undefined || preparedIn(book, key).length === 0) continue;
    const [lead, walk] = [tourOf(book).walk.pathTo(first), new Walk(book)];
    const start = book.starts.find(({ at }) => at === lead.start);
    for (const at of walk.from(first)) {
      const position = book.positions[at];
      if (!start || !position || !isCard(book, position) || cards.retired.has(position.key)) continue;
      if (!isWanted(cards.get(position.key))) continue;
      return { study, line: { startFen: start.fen, moves: [...lead.moves, ...walk.pathTo(at).moves] } };
    }
  }
  return undefined;
}
