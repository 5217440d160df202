import { inject, Injectable } from '@angular/core';
import type { OpeningQuestion, RepertoireFile } from '@chessdrills/drills';
import { Catalogue, noSuchRepertoire, requireRoom, type NamedStudy } from '@chessdrills/drills/setting';
import type { StoredRepertoire } from '@chessdrills/web/practice/database';
import table from '../../../data/openings.tsv';
import { DATABASE } from '../shared/database';
import { newId } from '../shared/new-id';

export type OwnStudy = StoredRepertoire & NamedStudy;

const studyOf = (stored: StoredRepertoire): OwnStudy => ({ ...stored, isPrivate: stored.origin === null });

export function newRepertoire(name: string, { book, pgn }: RepertoireFile, origin: string | null): StoredRepertoire {
  return { id: newId(), name, book, pgn, origin, createdAt: Date.now() };
}

@Injectable({ providedIn: 'root' })
export class Repertoires {
  private readonly database = inject(DATABASE);
  private loaded?: Catalogue;
  /** A book is too large to read for every question. */
  private studies?: OwnStudy[];
  private download?: { study: OwnStudy; url: string };
  private readonly otherTabs = new BroadcastChannel('chess-drills-repertoires');

  constructor() {
    this.otherTabs.onmessage = () => (this.studies = undefined);
  }

  get catalogue(): Catalogue {
    return (this.loaded ??= new Catalogue(table));
  }

  /** Oldest first. */
  async all(): Promise<OwnStudy[]> {
    const byAge = (a: StoredRepertoire, b: StoredRepertoire) => a.createdAt - b.createdAt;
    return (this.studies ??= (await this.database.getAll('repertoires')).sort(byAge).map(studyOf));
  }

  /** Those that questions come from. */
  async asked(): Promise<NamedStudy[]> {
    return this.catalogue.orStarter(await this.all());
  }

  async headingOf(question: OpeningQuestion) {
    return this.catalogue.headingOf(question, await this.asked());
  }

  async find(id: string): Promise<OwnStudy> {
    const study = (await this.all()).find((own) => own.id === id);
    if (!study) throw noSuchRepertoire();
    return study;
  }

  /** One with an origin that the player already studies is left as it is. */
  async save({ id, name, book, pgn, origin, createdAt }: StoredRepertoire): Promise<OwnStudy> {
    const others = (await this.all()).filter((own) => own.id !== id);
    const same = origin && others.find((own) => own.origin === origin);
    if (same) return same;
    requireRoom([book, ...others.map((other) => other.book)].map(({ positions }) => positions.length));
    await this.database.put('repertoires', { id, name, book, pgn, origin, createdAt });
    this.forget();
    return this.find(id);
  }

  async remove(id: string): Promise<void> {
    await this.database.delete('repertoires', id);
    this.forget();
  }

  /** After a change, so that every tab reads them again. */
  forget(): void {
    this.studies = undefined;
    this.otherTabs.postMessage('changed');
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
