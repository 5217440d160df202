import { computed, DOCUMENT, effect, inject, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { GamesReport } from '@chessdrills/contracts/http';
import { fromEvent, map } from 'rxjs';
import { request } from '../api/request';
import { query, type Query } from '../remote/query';
import { nextLook } from './review-progress';

/** Calls `react` whenever a value changes, but not at the start. */
function onChange<T>(read: () => T, react: (value: T) => void): void {
  const current = computed(read);
  let hasStarted = false;
  effect(() => {
    const value = current();
    if (hasStarted) untracked(() => react(value));
    hasStarted = true;
  });
}

/** The report, polled while work is under way and the tab is visible. A tab that returns asks again. */
export function liveReport(isWanted = () => true): Query<GamesReport> {
  const page = inject(DOCUMENT);
  const isVisible = toSignal(fromEvent(page, 'visibilitychange').pipe(map(() => !page.hidden)), {
    initialValue: !page.hidden,
  });
  const report = query(() => (isWanted() ? request('GET /games/report') : null), {
    pollMillis: (value) => isVisible() && nextLook(value),
  });
  onChange(isVisible, (isBack) => isBack && report.reload());
  return report;
}

/** Only the report is polled. What else a page shows is asked for again when the report has moved on. */
export function followReport(report: () => GamesReport | undefined, follower: Pick<Query<unknown>, 'reload'>): void {
  onChange(
    () => {
      const now = report();
      return now && `${now.reviewed} ${now.waiting} ${now.isFetching}`;
    },
    (counts) => counts && follower.reload(),
  );
}
