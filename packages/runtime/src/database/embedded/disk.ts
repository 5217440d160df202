import fs from 'node:fs';
import { spaceOf } from '../../disk-space';
import type { Logger } from '../../logger';
import { DISK_FULL_CODE } from '../errors';

const MB = 2 ** 20;
/** Writes stop with this much left, which is enough for the work in hand and a checkpoint. */
const RESERVE = 64 * MB;
const RESUME = 80 * MB;
/** Longer than the shortest outage that drill records, so that no question is timed across a refusal. */
const LEAST_FULL_MILLIS = 12_000;

/** Decides whether the data folder's disk counts as full. */
export class Disk {
  private fullSince?: number;

  constructor(
    private readonly folder: string,
    private readonly logger: Logger,
  ) {}

  /** Costs one system call, so it is asked before each statement. */
  isFull(): boolean {
    const free = this.freeBytes();
    if (this.fullSince === undefined) {
      if (free < RESERVE) this.filled();
    } else if (free >= RESUME && performance.now() - this.fullSince >= LEAST_FULL_MILLIS) {
      this.fullSince = undefined;
      this.logger.warn({ folder: this.folder }, 'The disk has room again');
    }
    return this.fullSince !== undefined;
  }

  /** Also for a write that found no space though the disk showed some, as under a quota. */
  filled(): void {
    if (this.fullSince !== undefined) return;
    this.fullSince = performance.now();
    this.logger.error({ folder: this.folder }, this.error().message);
  }

  error(): Error {
    const free = Math.floor(this.freeBytes() / MB);
    const need =
      free * MB < RESUME
        ? `${free} MB is free, and the database needs ${RESUME / MB} MB to write`
        : 'it has just run out of space or quota';
    return Object.assign(new Error(`The disk that holds ${this.folder} is full: ${need}.`), { code: DISK_FULL_CODE });
  }

  private freeBytes(): number {
    return spaceOf(fs.statfsSync(this.folder)).free;
  }
}
