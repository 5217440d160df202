import type { NewRepertoire, OpeningsDue } from '@chessdrills/contracts/http';
import { request } from '../../../api/request';
import { Change } from '../../../remote/change';
import { navigateAfterSave } from './navigate-after-save';

/** The query of the review page, which practises ahead where there is nothing else. */
export function reviewParams({ due, fresh }: OpeningsDue, repertoire?: string) {
  return { repertoire, ahead: due + fresh === 0 ? true : undefined };
}

/** Gives a function that adds a starter set or a named line, and goes straight to its first move. */
export function startStudying(change: Change): (choice: NewRepertoire) => Promise<void> {
  const goOn = navigateAfterSave();
  return async (choice) => {
    const added = (await change.send(request('POST /openings/repertoires', { body: choice })))?.value;
    if (added) await goOn('/openings/review', reviewParams(added.progress, added.id));
  };
}
