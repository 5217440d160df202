import type { Game } from '@chessdrills/contracts/http';

type Tags = Game['tags'];

const LEADING = ['White', 'Black', 'Result', 'Event', 'Site', 'Date', 'Round'];

/** PGN writes what is unknown as question marks, as in the date "1972.??.??". */
export const isKnown = (value: string) => !/^[?\-\s]*$/.test(value);

/** The tags that say something. */
export function knownTags(tags: Tags): [name: string, value: string][] {
  const rest = Object.keys(tags).filter((name) => !LEADING.includes(name) && name !== 'PlyCount');
  return [...LEADING, ...rest]
    .map((name): [string, string] => [name, (tags[name] ?? '').replace(/(\.\?\?)+$/, '')])
    .filter(([, value]) => isKnown(value));
}

/** The players, or without them the event, which is a saved position's name. */
export function gameCaption(tags: Tags): string {
  const known = new Map(knownTags(tags));
  const surname = (side: string) => known.get(side)?.split(',')[0] ?? 'Unknown';
  const year = known.get('Date')?.slice(0, 4);
  const name =
    known.has('White') || known.has('Black') ? `${surname('White')} – ${surname('Black')}` : known.get('Event');
  return `${name ?? 'Unnamed game'}${year ? `, ${year}` : ''}`;
}
