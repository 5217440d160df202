import { signal } from '@angular/core';
import type { GamesUpload } from '@chessdrills/contracts/http';
import { REVIEW_LIMITS } from '@chessdrills/drills/review/limits';
import type { Color } from 'chessops';
import { request } from '../../../api/request';
import { Change } from '../../../remote/change';

export const MEGABYTES = REVIEW_LIMITS.fileBytes / 1e6;
/** Longer than other requests get: the file must travel, and then be read. */
const PATIENCE_MILLIS = 120_000;

export type Owner = { player: string } | { colour: Color };

export interface ReadFile {
  body: Blob;
  /** Pasted text has none. */
  name?: string;
  encoding?: string;
  games: number;
  players: { name: string; games: number }[];
}

/** A file or pasted text is sent twice: for its names, and then with the one that is the player's. */
export class FileReading {
  readonly change = new Change();
  readonly file = signal<ReadFile | null>(null);

  async open(content: Blob, name?: string): Promise<void> {
    this.close();
    if (content.size > REVIEW_LIMITS.fileBytes) {
      return this.change.refuse(
        `That is larger than the limit of ${MEGABYTES} MB. Split it, or put it in a zip archive.`,
      );
    }
    // Read here, so that a file which has gone is not taken for an outage.
    const bytes = await content.arrayBuffer().catch(() => undefined);
    if (!bytes) return this.change.refuse('The file cannot be read. Is it a folder, or has it moved?');
    await this.read({ body: new Blob([bytes], { type: 'application/octet-stream' }), name });
  }

  async read({ body, name, encoding }: Pick<ReadFile, 'body' | 'name' | 'encoding'>): Promise<void> {
    const found = await this.change.send(
      request('POST /games/uploads/players', { body, query: { encoding }, patienceMillis: PATIENCE_MILLIS }),
    );
    if (!found) return;
    const file = { body, name, encoding, ...found.value };
    // With no game there is nobody to choose, and the upload's refusal says what is wrong with the file.
    if (file.games === 0) await this.upload(file, { colour: 'white' });
    else this.file.set(file);
  }

  async upload({ body, encoding }: ReadFile, owner: Owner): Promise<GamesUpload | undefined> {
    const done = await this.change.send(
      request('POST /games/uploads', { body, query: { encoding, ...owner }, patienceMillis: PATIENCE_MILLIS }),
    );
    if (done) this.close();
    return done?.value;
  }

  close(): void {
    this.file.set(null);
    this.change.failure.set(null);
  }
}
