import { inject, Injectable } from '@angular/core';
import { DrillError, markAgain, readRepertoire, repertoireName, requireRoom } from '@chessdrills/drills';
import {
  PRACTICE_FORMAT,
  setting,
  type StoredRepertoire,
  type StoredResult,
} from '@chessdrills/ui/practice-data/database';
import { BackgroundReviews } from '../games/background-reviews';
import { GAME_STORES } from '../games/game-records';
import { StoredGames } from '../games/stored-games';
import { MY_POSITIONS, positionToStore, SavedPositions } from '../libraries/saved-positions';
import { newRepertoire, Repertoires } from '../openings/repertoires';
import { Results } from '../player/results';
import { DATABASE } from '../storage/database';
import { OtherTabs } from '../storage/other-tabs';
import type { StoreList, Writing } from '../storage/writing';
import { pauses } from '../tasks/pause';
import { addAnswers, answersIn, isSameRepertoire } from './added-answers';
import { brokenImport, EXPORT_KIND, readExportFile, type ExportFile } from './export-file';
import { checkGames, exportGames, importGames } from './games-backup';

const STORES: StoreList = ['results', 'repertoires', 'positions', 'samples', ...GAME_STORES];

/** What a player has made here, as a file. It holds no key, and no library, whose file they have. */
@Injectable({ providedIn: 'root' })
export class Backup {
  private readonly database = inject(DATABASE);
  private readonly otherTabs = inject(OtherTabs);
  private readonly results = inject(Results);
  private readonly repertoires = inject(Repertoires);
  private readonly positions = inject(SavedPositions);
  private readonly games = inject(StoredGames);
  private readonly reviews = inject(BackgroundReviews);

  async export(): Promise<ExportFile> {
    return {
      kind: EXPORT_KIND,
      format: PRACTICE_FORMAT,
      preferences: (await setting(this.database, 'preferences')) ?? {},
      results: (await this.database.getAll('results')).map(({ answered, ...stored }) => stored),
      repertoires: (await this.repertoires.all()).map(({ id, name, book, pgn, origin }) => {
        return { id, name, colour: book.colour, pgn, origin };
      }),
      positions: (await this.positions.all()).map(({ fen, name }) => ({ fen, name })),
      gameSources: await exportGames(this.database),
    };
  }

  /** Adds what is new, all of it or none, and replaces nothing that is here. */
  async import(file: Blob, onProgress: (fraction: number) => void) {
    const read = await readExportFile(file);
    const refuse = (error: unknown) => {
      throw error instanceof DrillError ? brokenImport(error.message) : error;
    };
    const { results, repertoires, answers, positions, games } = await this.newIn(read, onProgress).catch(refuse);
    const save = async (saving: Writing) => {
      await Promise.all([
        ...results.map((result) => saving.objectStore('results').add(result)),
        ...repertoires.map((repertoire) => saving.objectStore('repertoires').add(repertoire)),
        ...positions.map((position) => saving.objectStore('positions').put(position)),
        saving.objectStore('samples').delete(MY_POSITIONS),
      ]);
      return { answers: await addAnswers(saving, answers), ...(await importGames(saving, games)) };
    };
    const added = await this.games.change(save, STORES).catch(refuse);
    this.results.startOver();
    this.otherTabs.tell('older results');
    this.repertoires.forget();
    this.reviews.resume();
    return { results: results.length, repertoires: repertoires.length, positions: positions.length, ...added, read };
  }

  private async newIn(read: ExportFile, onProgress: (fraction: number) => void) {
    const known = new Set(await this.database.getAllKeys('positions'));
    const share = read.gameSources.length > 0 ? 0.5 : 1;
    return {
      results: await this.newResults(read.results, (fraction) => onProgress(share * fraction)),
      repertoires: await this.newRepertoires(read.repertoires),
      answers: await answersIn(read.repertoires, this.repertoires),
      positions: read.positions.map(({ fen, name }) => positionToStore(fen, name)).filter(({ fen }) => !known.has(fen)),
      games: await checkGames(read.gameSources, (fraction) => onProgress(share + (1 - share) * fraction)),
    };
  }

  private async newResults(given: ExportFile['results'], onProgress: (fraction: number) => void) {
    const known = new Set((await this.database.getAll('results')).map(({ result }) => result.id));
    const [fresh, pause] = [[] as StoredResult[], pauses()];
    for (const [index, { result, sitting, today }] of given.entries()) {
      if (known.has(result.id)) continue;
      known.add(result.id);
      const answered = markAgain(result);
      if (!answered) throw new DrillError('invalid', 'INVALID_FILE', `The file is damaged, at result ${index + 1}.`);
      fresh.push({ result, answered, sitting, today });
      onProgress(index / given.length);
      await pause();
    }
    return fresh;
  }

  private async newRepertoires(given: ExportFile['repertoires']) {
    const own = await this.repertoires.all();
    const all: StoredRepertoire[] = [...own];
    for (const { id, name, colour, pgn, origin } of given) {
      if (all.some((other) => isSameRepertoire(other, { id, origin }))) continue;
      const file = await readRepertoire(new TextEncoder().encode(pgn), { colour, pause: pauses(), isOurs: true });
      all.push({ ...newRepertoire(repertoireName(name), file, origin), id });
      requireRoom(all.map(({ book }) => book.positions.length));
    }
    return all.slice(own.length);
  }
}
