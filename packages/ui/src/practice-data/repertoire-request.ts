import type { NewRepertoire, Repertoire, RepertoireUpload } from '@chessdrills/contracts/http';
import { splitAdded } from '@chessdrills/drills/drills/opening/exits/added-lines';
import { v5 } from 'uuid';
import { request, type ApiRequest } from '../api/request';
import type { StoredRepertoire } from './database';

/** A UUID that changes with a repertoire's lines, and is the same in every copy that has it. */
export function fingerprintOf({ id, book, pgn }: StoredRepertoire): string {
  return v5(`${book.colour} ${pgn}`, id);
}

/** What the catalogue was asked for, by the origin that it gave. */
function choiceOf(origin: string): NewRepertoire {
  const [kind, ...words] = origin.split(' ');
  if (kind === 'starter') return { starter: words.join(' ') };
  return { colour: words[0] === 'white' ? 'white' : 'black', line: words.slice(1), variations: kind === 'variations' };
}

/** A starter set or a named line goes as itself with its added answers, and a file as a copy, so that an account never gets one twice. */
export function requestToAdd(
  { name, origin, book, pgn }: StoredRepertoire,
  prefix: '' | '/app',
): ApiRequest<Repertoire | RepertoireUpload> {
  if (origin) {
    const lines = splitAdded(pgn).added.map(({ moves }) => moves);
    const added = lines.length > 0 ? lines : undefined;
    return request(`POST ${prefix}/openings/repertoires`, { body: { ...choiceOf(origin), added } });
  }
  const body = new Blob([pgn], { type: 'application/octet-stream' });
  return request(`POST ${prefix}/openings/uploads`, { query: { name, colour: book.colour, isCopy: true }, body });
}
