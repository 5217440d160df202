import type { PracticeDatabase, Stores } from '@chessdrills/ui/practice-data/database';
import type { IDBPTransaction, StoreNames } from 'idb';

export type StoreList = StoreNames<Stores>[];
export type Reading = IDBPTransaction<Stores, StoreList, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Stores, StoreList, 'readwrite'>;

/** Does all of the work or none of it. A full disk rejects as `QuotaExceededError`, and not as the aborts that follow. */
export async function writing<T>(
  database: PracticeDatabase,
  stores: StoreList,
  work: (transaction: Writing) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction(stores, 'readwrite');
  try {
    const [, result] = await Promise.all([transaction.done, work(transaction)]);
    return result;
  } catch (error) {
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw cause;
  }
}
