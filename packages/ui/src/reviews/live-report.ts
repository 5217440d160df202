import { computed, DOCUMENT, effect, inject, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { GamesReport } from '@chessdrills/contracts/http';
import { fromEvent, map } from 'rxjs';
import { request } from '../api/request';
import { query, type Query } from '../remote/query';
import { isUnderWay, nextLook } from './review-progress';

const RETRY_POLL_MILLIS = 10_000;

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

/** The server tries a failed fetch again by itself, so a source with a problem is watched, and wakes the report. */
export function liveSources(report: Query<GamesReport>) {
  const sources = query(() => request('GET /games/sources'), {
    pollMillis: (value) => value.sources.some(({ problem }) => problem) && RETRY_POLL_MILLIS,
  });
  followReport(report.value, sources);
  const standing = () =>
    sources
      .value()
      ?.sources.map(({ state, games }) => `${state} ${games}`)
      .join();
  onChange(standing, () => {
    const now = report.value();
    if (now && !isUnderWay(now)) report.reload();
  });
  return sources;
}
