import { SQUARES_PER_QUESTION } from '@chessdrills/drills';
import { blankEntry, entryToKeep, toAnswer, type Entry } from '../../../count/entry';
import type { DraftRules } from '../../../sitting/draft';

export const COUNT_DRAFT: DraftRules<'count', Entry> = {
  blank: () => blankEntry(SQUARES_PER_QUESTION),
  toKeep: entryToKeep,
  atTimeout: (entry, { squares }) => toAnswer(entry, squares),
};
