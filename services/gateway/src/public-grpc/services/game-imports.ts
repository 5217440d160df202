import type { GameImportServiceImplementation } from '@chessdrills/contracts/api';
import { GamesUploadQuery } from '@chessdrills/contracts/http';
import { invalid, type Clients } from '@chessdrills/runtime';
import { WHILE_READING } from '../../games-files';
import type { Allowances } from '../../keys/allowances';
import { WHILE_FINDING_NAME } from '../../routes/game-sites';
import { IN_STEPS } from '../../routes/my-games/games';
import { faultSentence } from '../../validation-messages';
import type { Keyed } from '../key-guard';
import { receiveFile } from '../receive-file';

/** By the HTTP route's schema. A refusal may quote them, and must fit in a trailer. */
function requireValidOptions(options: { encoding: string; player?: string; colour?: string }): void {
  const [issue] = GamesUploadQuery.safeParse(options).error?.issues ?? [];
  if (issue) throw invalid('INVALID_REQUEST', faultSentence(issue.path.join('.'), issue.message));
}

export function gameImportApi(
  { gameSites, myGames }: Clients,
  allowances: Allowances,
): GameImportServiceImplementation<Keyed> {
  /** The file holds one of its account's places until it is answered. */
  async function withFile<Part extends { data: Uint8Array }, Reply>(
    parts: AsyncIterable<Part>,
    { playerId }: Keyed,
    use: (file: Part) => Promise<Reply>,
  ): Promise<Reply> {
    const close = allowances.openUpload(playerId);
    return receiveFile(parts).then(use).finally(close);
  }

  return {
    addGameSource: async (request, call) => ({
      source: await gameSites.addName(request, { ...call.asOwner(), ...WHILE_FINDING_NAME }),
    }),
    fetchNewGames: async (request, call) => ({ source: await gameSites.fetchNewGames(request, call.asOwner()) }),
    removeGameSource: (request, call) => myGames.removeSource(request, { ...call.asOwner(), ...IN_STEPS }),
    removeGame: (request, call) => myGames.removeOwnGame(request, call.asOwner()),

    uploadGames: (parts, call) =>
      withFile(parts, call, ({ player, color, ...file }) => {
        requireValidOptions({ encoding: file.encoding, player, colour: color || undefined });
        return myGames.uploadGames({ file, player, colour: color }, { ...call.asOwner(), ...WHILE_READING });
      }),

    listPlayersInFile: (parts, call) =>
      withFile(parts, call, (file) => {
        requireValidOptions(file);
        return myGames.listPlayersInFile(file, { ...call.asOwner(), ...WHILE_READING });
      }),
  };
}
