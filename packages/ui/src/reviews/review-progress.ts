import type { GamesReport } from '@chessdrills/contracts/http';

const POLL_MILLIS = { working: 1_500, engineDown: 10_000 };

export const waitsForTomorrow = ({ waiting, allowance }: GamesReport) => waiting > 0 && allowance?.left === 0;

const isReviewing = (report: GamesReport) => report.waiting > 0 && !waitsForTomorrow(report);

export const isUnderWay = (report: GamesReport) => report.isFetching || isReviewing(report);

/** How soon the report may say something new, or false if it will not by itself. */
export function nextLook(report: GamesReport): number | false {
  if (!isUnderWay(report)) return false;
  return report.isEngineDown && !report.isFetching ? POLL_MILLIS.engineDown : POLL_MILLIS.working;
}

/** For a screen reader. It has no counts, so that it changes a few times in a whole review and not with each game. */
export function stageOf(report: GamesReport): string {
  const { reviewed, mistakes, isEngineDown, isFetching } = report;
  if (isReviewing(report) && isEngineDown) return 'The engine is down, so your games wait.';
  if (isUnderWay(report)) {
    if (mistakes > 0) return 'There are findings in your report. More games are on their way.';
    return isFetching && !isReviewing(report) ? 'Fetching your games.' : 'Reviewing your games.';
  }
  if (waitsForTomorrow(report)) return 'Today’s reviews are done. The other games wait.';
  return reviewed > 0 ? 'Your report is up to date.' : '';
}
