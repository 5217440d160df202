import { request, type ApiRequest } from '@chessdrills/ui/api/request';
import { requestToAdd } from '@chessdrills/ui/practice-data/repertoire-request';
import { firstValueFrom } from 'rxjs';
import type { Api } from '@chessdrills/ui/api/api';
import { retryOutages } from '@chessdrills/ui/api/outcome';
import type { Owner } from '@chessdrills/ui/practice-data/claims';
import { openIfStored } from '@chessdrills/ui/practice-data/open-database';
import { changeOwnership } from '@chessdrills/ui/practice-data/ownership';
import { inWords, uploadClaims } from '@chessdrills/ui/practice-data/upload';

/** Takes what a visitor did in "try it now" to their new account. Resolves to what to tell them, which may be empty. */
export async function followResults(api: Api, owner: Owner): Promise<string> {
  const database = await openIfStored();
  if (!database) return '';
  try {
    const { registration, claims } = await changeOwnership(database, (stored, claimRest) =>
      stored.registration ? undefined : { claims: claimRest(owner) },
    );
    // What a registered copy holds is somebody's already.
    if (registration) return '';

    const post = <T>(change: ApiRequest<T>) => firstValueFrom(api.send(change).pipe(retryOutages()));
    const { stored, known, repertoires, leftBehind } = await uploadClaims(database, claims, owner, {
      results: (results) => post(request('POST /progress/results', { body: { results } })),
      repertoire: (repertoire) => post(requestToAdd(repertoire, '')),
    });
    // The account is new, so a result that it knows came with an earlier try.
    const came = inWords(stored + known, repertoires, 'practice result');
    const hasGames = (await database.count('libraries')) + (await database.count('positions')) > 0;
    const hasReviews = database.objectStoreNames.contains('games') && (await database.count('games')) > 0;
    const stays = 'Your games and saved positions stay in the practice app, which can upload them.';
    const reviews = 'What the practice app reviewed stays there. Add those games to My games to have them here too.';
    return [came && `${came} came with you.`, ...leftBehind, hasGames && stays, hasReviews && reviews]
      .filter(Boolean)
      .join(' ');
  } finally {
    database.close();
  }
}
