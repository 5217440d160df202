import type { AnswerFilter, AnswerGroup, RecordedAnswer } from '@chessdrills/contracts/ranking';
import { IDEA } from '@chessdrills/contracts/spellings';
import { DRILL_NAMES, IDEAS, LEVELS } from '@chessdrills/drills';
import { StrikeHistory, struckBy } from '../domain/playback';
import { isRankedAnswer } from '../domain/record';
import { isScoredOnLists } from '../domain/tables';
import { matches, recordedAnswer } from './answers';
import type { DecodedEvent } from './logs';
import type { Outcome, Task } from './task';

const MOST_LIBRARIES = 100;
const LEVEL_KEYS = [...LEVELS.map(String), 'ranked', 'other'];

/** Integer sums by key, so that an answer can be taken out again exactly. */
class Groups {
  private readonly sums = new Map<string, { answers: number; millis: number; error: number; perfect: number }>();

  add(key: string | undefined, { millis, error }: RecordedAnswer, times: number): void {
    if (key === undefined) return;
    let sum = this.sums.get(key);
    if (!sum) this.sums.set(key, (sum = { answers: 0, millis: 0, error: 0, perfect: 0 }));
    sum.answers += times;
    sum.millis += times * millis;
    sum.error += times * error;
    if (error === 0) sum.perfect += times;
  }

  messages(keys: readonly string[] = [...this.sums.keys()]): AnswerGroup[] {
    return keys.flatMap((key) => {
      const { answers = 0, millis = 0, error = 0, perfect = 0 } = this.sums.get(key) ?? {};
      return answers
        ? { key, answers, meanSeconds: millis / (answers * 1000), meanError: error / answers, perfect }
        : [];
    });
  }
}

function levelOf({ drill, level, lists, seeAhead }: RecordedAnswer): string | undefined {
  if (!isScoredOnLists(drill)) return undefined;
  if (seeAhead) return 'other';
  return level?.toString() ?? (lists === 'LISTS_NONE' ? 'other' : 'ranked');
}

/** Error and time across members, up to a moment. */
export async function replayStatistics({ logs, roster, moment }: Task, filter: AnswerFilter): Promise<Outcome> {
  const [total, drills, ideas, levels, libraries] = [
    new Groups(),
    new Groups(),
    new Groups(),
    new Groups(),
    new Groups(),
  ];

  function count(event: DecodedEvent, times: 1 | -1): void {
    const answer = recordedAnswer(event);
    if (!answer || !matches(filter, answer)) return;
    total.add('', answer, times);
    drills.add(answer.drill, answer, times);
    for (const idea of answer.ideas) ideas.add(IDEA.find(idea), answer, times);
    levels.add(levelOf(answer), answer, times);
    libraries.add(answer.isPrivate ? 'private' : answer.source?.libraryId, answer, times);
  }

  const strikes = new Map<string, StrikeHistory>();
  for await (const events of logs.drillEvents(filter.playerId ? filter : undefined)) {
    for (const event of events) {
      const { playerId, change, time } = event;
      // A question that was not scored makes no change.
      if (!change || time > moment || roster.erased.has(playerId)) continue;
      if (change.type === 'struck' && !strikes.has(playerId)) strikes.set(playerId, new StrikeHistory());
      strikes.get(playerId)?.note(change);
      count(event, 1);
    }
  }
  for (const [playerId, history] of strikes) {
    const ranges = history.rangesAt(moment);
    const isStruck = struckBy(ranges);
    const lastVersion = ranges.reduce((most, { last }) => Math.max(most, last), 0);
    for await (const events of logs.drillEvents({ playerId, lastVersion })) {
      for (const event of events) if (isRankedAnswer(event.change) && isStruck(event.change)) count(event, -1);
    }
  }

  const mostPlayed = libraries.messages().sort((a, b) => b.answers - a.answers);
  const value = {
    total: total.messages()[0] ?? { key: '', answers: 0, meanSeconds: 0, meanError: 0, perfect: 0 },
    byDrill: drills.messages(DRILL_NAMES),
    byIdea: ideas.messages(IDEAS),
    byLevel: levels.messages(LEVEL_KEYS),
    byLibrary: mostPlayed.slice(0, MOST_LIBRARIES),
  };
  return { result: { $case: 'statistics', value } };
}
