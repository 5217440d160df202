import { inject } from '@angular/core';
import { Router } from '@angular/router';
import type { NewRepertoire, OpeningsDue } from '@chessdrills/contracts/http';
import { OPENING_SOURCE } from '../http-opening-source';
import type { Edit } from './edit';

/** The query of the review page, which practises ahead where there is nothing else. */
export function reviewParams({ due, fresh }: OpeningsDue, repertoire?: string) {
  return { repertoire, ahead: due + fresh === 0 ? true : undefined };
}

/** Gives a function that adds a starter set or a named line, and goes straight to its first move. */
export function startStudying(edit: Edit): (choice: NewRepertoire) => Promise<void> {
  const [source, router] = [inject(OPENING_SOURCE), inject(Router)];
  return async (choice) => {
    const added = (await edit.make(() => source.add(choice)))?.value;
    if (added) await router.navigate(['/openings/review'], { queryParams: reviewParams(added.progress, added.id) });
  };
}
