import type { KeptBackup, Upgrade } from './rotation';

export interface NewBackup {
  source: () => AsyncIterable<Uint8Array>;
  /** Asked once no other process is adding one. */
  isNeeded: (newest?: KeptBackup) => boolean;
  upgrade?: Upgrade;
  signal?: AbortSignal;
}

/** The backups that a site takes by itself, as a service sees them. */
export interface AutomaticBackups {
  readonly path: string;
  /** Newest first. */
  list(): Promise<KeptBackup[]>;
  /** How many backups beside them were made by hand or by another database, and so are never deleted. */
  countOthers(): Promise<number>;
  /** Adds a backup, and only then deletes the outdated ones. Returns its path, if it was needed. */
  add(backup: NewBackup): Promise<string | undefined>;
}
