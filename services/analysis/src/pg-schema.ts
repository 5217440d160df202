import { integer, pgSchema, timestamp } from 'drizzle-orm/pg-core';

export const schema = pgSchema('analysis');
export const time = (name: string) => timestamp(name, { withTimezone: true });
export const counter = (name: string) => integer(name).notNull().default(0);
