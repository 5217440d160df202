import { inject } from '@angular/core';
import type { NewRepertoire, OpeningsDue } from '@chessdrills/contracts/http';
import { OPENING_SOURCE } from '../http-opening-source';
import type { Edit } from './edit';
import { onward } from './onward';

/** The query of the review page, which practises ahead where there is nothing else. */
export function reviewParams({ due, fresh }: OpeningsDue, repertoire?: string) {
  return { repertoire, ahead: due + fresh === 0 ? true : undefined };
}

/** Gives a function that adds a starter set or a named line, and goes straight to its first move. */
export function startStudying(edit: Edit): (choice: NewRepertoire) => Promise<void> {
  const [source, goOn] = [inject(OPENING_SOURCE), onward()];
  return async (choice) => {
    const added = (await edit.make(() => source.add(choice)))?.value;
    if (added) await goOn('/openings/review', reviewParams(added.progress, added.id));
  };
}
