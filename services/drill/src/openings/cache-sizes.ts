import type { Book } from '@chessdrills/drills';
import { getHeapStatistics } from 'node:v8';

/** Twice what one player may have in positions or cards. */
const LEAST_BYTES = 90e6;

/** Node sets the heap's limit from the machine's or the container's memory, so the caches grow with the server. */
const shareOfHeap = (share: number) => Math.round(Math.max(LEAST_BYTES, share * getHeapStatistics().heap_size_limit));

/** A book has about two positions for each card, and they weigh much the same. */
export const BOOK_CACHE_BYTES = shareOfHeap(0.2);
export const CARD_CACHE_BYTES = shareOfHeap(0.1);

/** As measured, with its entry and its place along a book. */
export const CARD_BYTES = 300;

/** With its index and its tour. That is 300 a position, as measured, and more with comments. */
export function bytesOfBook({ positions }: Book, json: string): number {
  return 60 * positions.length + 2 * json.length;
}
