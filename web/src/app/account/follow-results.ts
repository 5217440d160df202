import { firstValueFrom } from 'rxjs';
import type { Api } from '../shared/api/api';
import { retryOutages } from '../shared/api/outcome';
import { batchesAfter, openPracticeDatabase, PRACTICE_DATABASE, setting } from '../shared/practice/database';

/** Takes what a visitor did in "try it now" to their new account. Resolves to how many results that was. */
export async function followResults(api: Api): Promise<number> {
  if (!(await indexedDB.databases()).some(({ name }) => name === PRACTICE_DATABASE)) return 0;
  const database = await openPracticeDatabase();
  try {
    // Those of a registered copy are somebody's already.
    if (await setting(database, 'registration')) return 0;
    let followed = 0;
    for await (const { results, through } of batchesAfter(
      database,
      (await setting(database, 'followedThrough')) ?? 0,
    )) {
      await firstValueFrom(api.send('POST', '/progress/results', { results }).pipe(retryOutages()));
      await database.put('settings', through, 'followedThrough');
      followed += results.length;
    }
    return followed;
  } finally {
    database.close();
  }
}
