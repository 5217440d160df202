import { z } from 'zod';

const Uuid = z.uuid();

/** PostgreSQL fails a query that compares a uuid column with anything else. */
export const isUuid = (text: string): boolean => Uuid.safeParse(text).success;

/** An id that follows from a hash, given in hex. It has the version and variant of a random UUID. */
export const uuidFrom = (hash: string): string =>
  hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
