import { REPERTOIRE_LIMITS } from '@chessdrills/drills';
import { request } from '../../../api/request';
import { isWebAddress, LICHESS_PATIENCE_MILLIS } from '../../../files/web-address';
import type { Change } from '../../../remote/change';

export const MOST_MEGABYTES = REPERTOIRE_LIMITS.bytes / 1e6;
export const OFFLINE =
  "The practice app works offline, so it cannot fetch a lichess study. Download the study's PGN, and choose that file.";

interface Given {
  file?: File;
  pgn: string;
  address: string;
}

async function contentOf({ file, pgn, address }: Given, change: Change, isOffline: boolean): Promise<Blob | void> {
  if (file) return file;
  if (pgn && address) return change.refuse("Give either a study's address or some moves, and clear the other.");
  if (!pgn && !address) {
    return change.refuse(`Choose a file, or paste ${isOffline ? '' : "a study's address or "}some moves.`);
  }
  if (pgn && !isWebAddress(pgn)) return new Blob([pgn]);
  if (isOffline) return change.refuse(OFFLINE);
  const body = { address: address || pgn };
  const study = await change.send(request('POST /lichess/study', { body, patienceMillis: LICHESS_PATIENCE_MILLIS }));
  return study && new Blob([study.value.pgn]);
}

/** The bytes of the chosen file, the pasted moves or the study. If there are none, `change` shows why. */
export async function bytesOf(given: Given, change: Change, isOffline: boolean): Promise<ArrayBuffer | void> {
  const content = await contentOf(given, change, isOffline);
  if (!content) return;
  if (content.size > REPERTOIRE_LIMITS.bytes) {
    return change.refuse(`That is larger than the limit of ${MOST_MEGABYTES} MB. Split it into several repertoires.`);
  }
  return content
    .arrayBuffer()
    .catch(() => change.refuse('The file cannot be read. If it has changed, choose it again.'));
}
