import { inject, Injectable, signal } from '@angular/core';
import { DrillError } from '@chessdrills/drills';
import { libraryNameOf } from '@chessdrills/ui/libraries/library-name';
import type { Sample, StoredLibrary, StoredPosition } from '@chessdrills/ui/practice-data/database';
import archive from '../../../data/games.zip';
import { DATABASE } from '../storage/database';
import { newId } from '../storage/new-id';
import { OtherTabs } from '../storage/other-tabs';
import { readSample, reindexSample } from './read-sample';
import { findersOwed } from './sample-games';
import { MY_POSITIONS, SavedPositions } from './saved-positions';

export const BUNDLED = 'bundled';

type Library = Omit<StoredLibrary, 'createdAt'>;

export interface ReadProgress {
  id: string;
  name: string;
  percent: number;
  cancel: AbortController;
}

function requireGames({ total, firstFault }: Sample): void {
  if (total === 0) throw new DrillError('invalid', 'INVALID_FILE', `No game in the file can be read. ${firstFault}`);
}

/** The files of games on this device, and the current sample of each. */
@Injectable({ providedIn: 'root' })
export class Libraries {
  private readonly database = inject(DATABASE);
  private readonly positions = inject(SavedPositions);
  private readonly otherTabs = inject(OtherTabs);
  private readonly bundled: Library = { id: BUNDLED, name: 'Master games', file: new Blob([archive]) };
  private readonly sampling = new Map<string, Promise<Sample | undefined>>();
  readonly readings = signal<ReadProgress[]>([]);

  async all(): Promise<Library[]> {
    const own = (await this.database.getAll('libraries')).sort((a, b) => a.createdAt - b.createdAt);
    const file = await this.positions.asPgn();
    return [this.bundled, ...own, ...(file ? [{ id: MY_POSITIONS, name: 'My positions', file }] : [])];
  }

  async find(id: string): Promise<Library> {
    const library = (await this.all()).find((known) => known.id === id);
    if (!library) throw new DrillError('missing', 'LIBRARY_NOT_FOUND', 'That library is no longer on this device.');
    return library;
  }

  async sampleOf(id: string): Promise<Sample> {
    const stored = await this.database.get('samples', id);
    if (stored && findersOwed(stored).length === 0) return stored;
    const renewed = stored ? this.unlessUnderWay(id, () => this.reindex(id, stored)) : this.resample(id);
    return (await renewed) ?? this.sampleOf(id);
  }

  /** Reads the file again, unless that is under way. Resolves to nothing if it is cancelled. */
  resample(id: string): Promise<Sample | undefined> {
    return this.unlessUnderWay(id, async () => {
      const positions = await this.database.getAll('positions');
      const sample = await this.read(await this.find(id));
      if (sample) await this.keepSample(id, sample, positions);
      return sample;
    });
  }

  /** Resolves to nothing if it is cancelled. */
  async add(file: File): Promise<Sample | undefined> {
    const library = { id: newId(), name: libraryNameOf(file), file, createdAt: Date.now() };
    const sample = await this.read(library);
    if (!sample) return undefined;
    requireGames(sample);
    const saving = this.database.transaction(['libraries', 'samples'], 'readwrite');
    await Promise.all([
      saving.done,
      saving.objectStore('libraries').add(library),
      saving.objectStore('samples').put(sample, library.id),
    ]);
    this.otherTabs.tell();
    return sample;
  }

  /** Changes nothing if the file cannot be read in that encoding, or if the library is removed meanwhile. */
  async readAgain(id: string, encoding: string): Promise<void> {
    // A sample that is on its way is in the old encoding.
    await this.sampling.get(id);
    const sample = await this.read({ ...(await this.find(id)), encoding });
    if (!sample) return;
    requireGames(sample);
    const saving = this.database.transaction(['libraries', 'samples'], 'readwrite');
    const stored = await saving.objectStore('libraries').get(id);
    if (!stored) return;
    await Promise.all([
      saving.done,
      saving.objectStore('libraries').put({ ...stored, encoding }),
      saving.objectStore('samples').put(sample, id),
    ]);
    this.otherTabs.tell();
  }

  async remove(id: string): Promise<void> {
    this.readings()
      .find((reading) => reading.id === id)
      ?.cancel.abort();
    const removing = this.database.transaction(['libraries', 'samples'], 'readwrite');
    await Promise.all([
      removing.done,
      removing.objectStore('libraries').delete(id),
      removing.objectStore('samples').delete(id),
    ]);
  }

  private unlessUnderWay(id: string, renew: () => Promise<Sample | undefined>): Promise<Sample | undefined> {
    const sampling = this.sampling.get(id) ?? renew().finally(() => this.sampling.delete(id));
    this.sampling.set(id, sampling);
    return sampling;
  }

  /** The result is not stored if the sample was replaced or removed meanwhile. */
  private async reindex(id: string, outdated: Sample): Promise<Sample> {
    const sample = await reindexSample(outdated);
    const { store, done } = this.database.transaction('samples', 'readwrite');
    const isCurrent = JSON.stringify(await store.get(id)) === JSON.stringify(outdated);
    // With no room to store it, it is made again when next needed.
    if (isCurrent) await Promise.all([done, store.put(sample, id)]).catch(console.warn);
    return sample;
  }

  /** Not if the library was removed, or the saved positions were changed, while it was being read. */
  private async keepSample(id: string, sample: Sample, positions: StoredPosition[]): Promise<void> {
    const saving = this.database.transaction(['libraries', 'positions', 'samples'], 'readwrite');
    const isCurrent =
      id === MY_POSITIONS
        ? JSON.stringify(await saving.objectStore('positions').getAll()) === JSON.stringify(positions)
        : id === BUNDLED || (await saving.objectStore('libraries').getKey(id));
    if (!isCurrent) return;
    // The engine's work outlasts a sample.
    const checked = (await saving.objectStore('samples').get(id))?.checked;
    await Promise.all([saving.done, saving.objectStore('samples').put({ ...sample, checked }, id)]);
  }

  private read(library: Library): Promise<Sample | undefined> {
    const { id, name } = library;
    const cancel = new AbortController();
    const note = (percent: number) =>
      this.readings.update((all) => all.map((reading) => (reading.id === id ? { ...reading, percent } : reading)));
    this.readings.update((all) => [...all, { id, name, percent: 0, cancel }]);
    return readSample(library, note, cancel.signal).finally(() =>
      this.readings.update((all) => all.filter((reading) => reading.id !== id)),
    );
  }
}
