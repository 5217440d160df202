import { REPERTOIRE_LIMITS } from '@chessdrills/drills';
import { invalid, Refusal } from '@chessdrills/runtime';
import { SiteProblem } from '../problems';
import { isWebPage, ReplyTooLarge } from '../reply';
import type { Asker, SiteClient, SiteRequest } from '../site-client';
import { askForPlayer, PGN, withToken } from './players';

const RESULT_AT_END = /(1-0|0-1|1\/2-1\/2|\*)$/;
const GAME_BYTES = 500_000;

/** Returns the status too, if that is one which says that there is no such thing for us. */
async function exported(client: SiteClient, asker: Asker, request: SiteRequest) {
  const { status, text } = await client.text(asker, request);
  if (status === 200) {
    if (!text.trimStart().startsWith('[')) throw new SiteProblem('UNREADABLE_REPLY');
    if (!RESULT_AT_END.test(text.trimEnd().slice(-7))) throw new SiteProblem('STREAM_CUT');
    return { status, pgn: text };
  }
  if (![401, 403, 404].includes(status)) throw client.unexpected(status);
  // A web page may only mean that the thing is missing. If a player's profile is one too, it is we who are refused.
  if (isWebPage(text) && isWebPage((await askForPlayer(client, asker, 'lichess')).text)) {
    throw client.unexpected(status);
  }
  return { status };
}

export async function exportGame(client: SiteClient, asker: Asker, id: string): Promise<string> {
  const path = `/game/export/${id}?clocks=false&evals=false&opening=true`;
  const { status, pgn } = await exported(client, asker, {
    path,
    headers: withToken(client, PGN),
    mostBytes: GAME_BYTES,
  });
  if (pgn) return pgn;
  if (status !== 404) throw client.unexpected(status);
  throw new Refusal(
    'NOT_FOUND',
    'NO_SUCH_GAME',
    'lichess has no game at that address. Check that you copied all of it.',
  );
}

/** It never sends the token, which could open its owner's private studies to every player. */
export async function exportStudy(client: SiteClient, asker: Asker, id: string, chapter?: string): Promise<string> {
  const path = `/api/study/${chapter ? `${id}/${chapter}` : id}.pgn?orientation=true`;
  const request = { path, headers: PGN, mostBytes: REPERTOIRE_LIMITS.bytes };
  const { status, pgn } = await exported(client, asker, request).catch((error: unknown) => {
    if (!(error instanceof ReplyTooLarge)) throw error;
    const limit = `That study is larger than the limit of ${REPERTOIRE_LIMITS.bytes / 1e6} MB.`;
    throw invalid('REPERTOIRE_TOO_LARGE', `${limit} Give the address of one chapter.`);
  });
  if (pgn) return pgn;
  const instead = 'Make it public or unlisted, or download its PGN there and add the file.';
  if (status !== 404) {
    const message = `That study is private, or its owner does not allow exports. ${instead}`;
    throw new Refusal('FAILED_PRECONDITION', 'STUDY_PRIVATE', message);
  }
  const message =
    'lichess has no public study at that address. If yours is private, download its PGN and add the file.';
  throw new Refusal('NOT_FOUND', 'NO_SUCH_STUDY', message);
}
