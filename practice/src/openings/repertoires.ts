import { inject, Injectable } from '@angular/core';
import {
  type Catalogue,
  noSuchRepertoire,
  requireRoom,
  splitAdded,
  withLines,
  type NamedStudy,
  type RepertoireFile,
} from '@chessdrills/drills';
import type { Line } from '@chessdrills/drills/drills/opening/line';
import type { StoredRepertoire } from '@chessdrills/ui/practice-data/database';
import { DATABASE } from '../storage/database';
import { newId } from '../storage/new-id';
import { OtherTabs } from '../storage/other-tabs';
import { bundledCatalogue } from './catalogue';

export type OwnStudy = StoredRepertoire & NamedStudy;

export function newRepertoire(name: string, { book, pgn }: RepertoireFile, origin: string | null): StoredRepertoire {
  return { id: newId(), name, book, pgn, origin, createdAt: Date.now() };
}

@Injectable({ providedIn: 'root' })
export class Repertoires {
  private readonly database = inject(DATABASE);
  private loaded?: Catalogue;
  /** A book is too large to read for every question. */
  private studies?: OwnStudy[];
  private changes = 0;
  private download?: { study: OwnStudy; url: string };
  private readonly otherTabs = inject(OtherTabs);

  constructor() {
    this.otherTabs.on('repertoires', () => this.outdate());
  }

  get catalogue(): Catalogue {
    return (this.loaded ??= bundledCatalogue());
  }

  /** Oldest first. */
  async all(): Promise<OwnStudy[]> {
    const byAge = (a: StoredRepertoire, b: StoredRepertoire) => a.createdAt - b.createdAt;
    while (!this.studies) {
      const { changes } = this;
      const stored = (await this.database.getAll('repertoires')).sort(byAge);
      const studies = await Promise.all(stored.map((own) => this.studyOf(own)));
      // Reading a starter set takes long enough for a change to come in between.
      if (changes === this.changes) this.studies ??= studies;
    }
    return this.studies;
  }

  private async studyOf(stored: StoredRepertoire): Promise<OwnStudy> {
    const current = stored.origin === null ? undefined : await this.catalogue.upToDate(stored);
    return { ...stored, ...current, isPrivate: stored.origin === null };
  }

  /** Those that questions come from. */
  async asked(): Promise<NamedStudy[]> {
    return this.catalogue.orStarter(await this.all());
  }

  async find(id: string): Promise<OwnStudy> {
    const study = (await this.all()).find((own) => own.id === id);
    if (!study) throw noSuchRepertoire();
    return study;
  }

  /** One with an origin that the player already studies is left as it is. */
  add(made: StoredRepertoire): Promise<OwnStudy> {
    return this.save((all) => (made.origin && all.find(({ origin }) => origin === made.origin)) || made);
  }

  change(id: string, change: Partial<Omit<StoredRepertoire, 'id' | 'createdAt'>>): Promise<OwnStudy> {
    return this.update(id, () => change);
  }

  /** Lines that it has already change nothing. */
  async addLines(id: string, lines: Line[]): Promise<OwnStudy> {
    return this.update(id, await this.adding(await this.find(id), lines));
  }

  /** What adds lines to a repertoire as it is then stored. A transaction could not wait for a starter set to be read. */
  async adding({ origin }: Pick<StoredRepertoire, 'origin'>, lines: Line[]) {
    const starter = await this.catalogue.upToDate({ origin, pgn: '' });
    return (old: StoredRepertoire) => withLines(starter ? withLines(starter, splitAdded(old.pgn).added) : old, lines);
  }

  private update(id: string, changeOf: (old: StoredRepertoire) => Partial<StoredRepertoire>): Promise<OwnStudy> {
    return this.save((all) => {
      const old = all.find((own) => own.id === id);
      if (!old) throw noSuchRepertoire();
      return { ...old, ...changeOf(old) };
    });
  }

  /** It goes by what is stored at that moment, so that it undoes nothing that another tab has done. */
  private async save(choose: (all: StoredRepertoire[]) => StoredRepertoire): Promise<OwnStudy> {
    const saving = this.database.transaction('repertoires', 'readwrite');
    const all = await saving.store.getAll();
    const saved = choose(all);
    requireRoom([saved, ...all.filter(({ id }) => id !== saved.id)].map(({ book }) => book.positions.length));
    await Promise.all([saving.done, saving.store.put(saved)]);
    this.forget();
    return this.find(saved.id);
  }

  async remove(id: string): Promise<void> {
    await this.database.delete('repertoires', id);
    this.forget();
  }

  /** After a change, so that every tab reads them again. */
  forget(): void {
    this.outdate();
    this.otherTabs.tell('repertoires');
  }

  private outdate(): void {
    this.studies = undefined;
    this.changes++;
  }

  /** For the one repertoire whose page is open. */
  downloadUrl(id: string): string {
    const study = this.studies?.find((own) => own.id === id);
    if (study && study !== this.download?.study) {
      if (this.download) URL.revokeObjectURL(this.download.url);
      this.download = { study, url: URL.createObjectURL(new Blob([study.pgn], { type: 'application/x-chess-pgn' })) };
    }
    return this.download?.url ?? '';
  }
}
