import { primaryKey, uuid } from 'drizzle-orm/pg-core';
import { schema } from '../pg-schema';

export const uploadedResults = schema.table(
  'uploaded_results',
  { playerId: uuid('player_id').notNull(), resultId: uuid('result_id').notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.resultId] })],
);
