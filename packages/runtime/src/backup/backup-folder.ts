import { tryLock } from 'fs-native-extensions';
import { mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { diskSpace } from '../disk-space';
import type { Placement } from '../placement';
import type { Storage } from '../storage';
import type { AutomaticBackups, NewBackup } from './automatic-backups';
import { saveBackup, SPARE_BYTES } from './back-up';
import { backupName, backupsAmong, outdated, type KeptBackup } from './rotation';

const LOCK_POLL_MILLIS = 250;
/** Over the last backup's size. */
const GROWTH = 1.25;

export type BackupPlacement = Pick<Placement, 'config' | 'services' | 'allServices' | 'isWholeSite'>;

/**
 * Where a site keeps its automatic backups. Their names have a log's epoch, which no other database shares, so a site that
 * comes up empty or restored never counts or deletes the backups of the one before it.
 */
export class BackupFolder implements AutomaticBackups {
  private prefix?: string;

  private constructor(
    readonly path: string,
    private readonly keep: number,
    private readonly epoch: () => Promise<string>,
  ) {}

  /** A service that runs apart has no folder of its own, so it must be given one. */
  static of(storage: Storage, { config, allServices, isWholeSite }: BackupPlacement): BackupFolder | undefined {
    const path = config.BACKUP_DIR ?? (isWholeSite ? join(config.DATA_DIR, 'backups') : undefined);
    const log = allServices[0]?.log;
    if (!path || !log || config.BACKUP_KEEP === 0) return undefined;
    return new BackupFolder(resolve(path), config.BACKUP_KEEP, () => storage.epochOf(log));
  }

  /** One from the future is left out, so that a clock that was once wrong cannot stop the schedule. */
  async list(): Promise<KeptBackup[]> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    return backupsAmong(await readdir(this.path), await this.site()).filter(({ time }) => time <= Date.now());
  }

  async countOthers(): Promise<number> {
    const site = await this.site();
    return (await readdir(this.path)).filter((name) => name.endsWith('.backup') && !name.startsWith(site)).length;
  }

  async add({ source, isNeeded, upgrade, signal }: NewBackup): Promise<string | undefined> {
    await this.list();
    const lock = await open(join(this.path, 'lock'), 'a+');
    try {
      while (!tryLock(lock.fd)) await setTimeout(LOCK_POLL_MILLIS, undefined, { signal });
      const before = await this.list();
      if (!isNeeded(before[0])) return undefined;
      await this.makeRoom(before);
      const file = join(this.path, backupName(await this.site(), Date.now(), upgrade));
      await saveBackup(file, source, { signal });
      for (const { name } of outdated(await this.list(), this.keep)) await rm(join(this.path, name));
      return file;
    } finally {
      await lock.close();
    }
  }

  private async site(): Promise<string> {
    return (this.prefix ??= `chessdrills-${await this.epoch()}`);
  }

  /** Deletes the oldest backups if that makes room for a new one, but never the newest. */
  private async makeRoom([newest, ...older]: KeptBackup[]): Promise<void> {
    const unfinished = (await readdir(this.path)).flatMap((name) => /^(.+)\.partial$/.exec(name)?.[1] ?? []);
    for (const { name } of backupsAmong(unfinished, await this.site())) await rm(join(this.path, `${name}.partial`));
    if (!newest) return;
    const sizeOf = async ({ name }: KeptBackup) => (await stat(join(this.path, name))).size;
    let lacking = GROWTH * (await sizeOf(newest)) + SPARE_BYTES - (await diskSpace(this.path)).free;
    const doomed = [];
    for (const backup of older.reverse()) {
      if (lacking <= 0) break;
      lacking -= await sizeOf(backup);
      doomed.push(backup);
    }
    if (lacking <= 0) for (const { name } of doomed) await rm(join(this.path, name));
  }
}
