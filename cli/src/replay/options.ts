import type { AnswerFilter, WhatIf } from '@chessdrills/contracts/ranking';
import type { ExportFormat } from '@chessdrills/contracts/replay-export';
import { IDEA, type TABLE } from '@chessdrills/contracts/spellings';
import { z } from 'zod';

/** What the command line gave. Each task takes only some. */
export interface Options {
  server: string;
  key?: string;
  ca?: string;
  format: ExportFormat | 'table';
  at?: string;
  member?: string;

  list: ReturnType<typeof TABLE.word>;
  month?: string;
  penalty?: number;
  minAnswers?: number;
  maxError?: number;
  ignoreResets?: boolean;
  markAgain?: boolean;
  fromStart?: boolean;

  drill?: string;
  from?: string;
  to?: string;
  ranked?: boolean;
  practice?: boolean;
  level?: string;
  idea?: ReturnType<typeof IDEA.word>;
  library?: string;
}

const Time = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

/** A time with no zone is in UTC, so that a command means the same on every machine. */
export function timeIn(options: Options, flag: 'at' | 'from' | 'to'): Date | undefined {
  const text = options[flag]?.trim().replace(' ', 'T');
  if (text === undefined) return undefined;
  if (!Time.safeParse(text).success) {
    throw new Error(`--${flag} takes a time such as 2026-03-01, 2026-03-01T18:00 or 2026-03-01T18:00:00+01:00.`);
  }
  return new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
}

/** Undefined if nothing is supposed. */
export function whatIfIn(options: Options): Partial<WhatIf> | undefined {
  const { list, penalty: penaltySeconds, minAnswers, maxError: maxMeanError, ignoreResets, markAgain } = options;
  if ((penaltySeconds ?? minAnswers ?? maxMeanError ?? ignoreResets ?? markAgain) === undefined) return undefined;
  if (list === 'normal' || list === 'blitz') {
    return { [list]: { penaltySeconds, minAnswers, maxMeanError }, ignoreResets, markAgain };
  }
  if ((penaltySeconds ?? maxMeanError) !== undefined) {
    throw new Error('A points table has no --penalty or --max-error.');
  }
  return { minGuesses: minAnswers, ignoreResets, markAgain };
}

export function filterIn(options: Options): Partial<AnswerFilter> {
  const { drill, ranked, practice, level, idea, library } = options;
  return {
    drill,
    startTime: timeIn(options, 'from'),
    endTime: timeIn(options, 'to'),
    ranked: practice ? false : ranked,
    level: level ? Number(level) : undefined,
    idea: idea && IDEA.value(idea),
    libraryId: library,
  };
}
