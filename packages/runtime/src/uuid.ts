import { z } from 'zod';

const Uuid = z.uuid();

/** PostgreSQL fails a query that compares a uuid column with anything else. */
export const isUuid = (text: string): boolean => Uuid.safeParse(text).success;
