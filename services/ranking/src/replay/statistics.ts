import type { AnswerFilter, AnswerGroup, RecordedAnswer } from '@chessdrills/contracts/ranking';
import { IDEA } from '@chessdrills/contracts/spellings';
import { DRILL_NAMES, IDEAS, LEVELS, showsSkill } from '@chessdrills/drills';
import type { Attempt } from '../domain/scores';
import { isScoredOnLists } from '../domain/tables';
import { matches, recordedAnswer } from './answers';
import { readAnswers, type ScoredAnswer } from './scored-answers';
import type { Outcome, Task } from './task';

const MOST_LIBRARIES = 100;
const LEVEL_KEYS = [...LEVELS.map(String), 'ranked', 'other'];

class Groups {
  private readonly sums = new Map<string, { answers: number; millis: number; error: number; perfect: number }>();

  add(key: string | undefined, { millis, error }: Attempt): void {
    if (key === undefined) return;
    let sum = this.sums.get(key);
    if (!sum) this.sums.set(key, (sum = { answers: 0, millis: 0, error: 0, perfect: 0 }));
    sum.answers++;
    sum.millis += millis;
    sum.error += error;
    if (error === 0) sum.perfect++;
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
export async function replayStatistics(task: Task, filter: AnswerFilter): Promise<Outcome> {
  const [total, drills, ideas, levels, libraries] = [
    new Groups(),
    new Groups(),
    new Groups(),
    new Groups(),
    new Groups(),
  ];

  function count({ event, answered, isStruck }: ScoredAnswer): void {
    const answer = recordedAnswer(event);
    if (!answer || isStruck || !matches(filter, answer)) return;
    total.add('', answer);
    drills.add(answer.drill, answer);
    for (const { idea, error } of showsSkill(answered) ? answer.squareErrors : []) {
      ideas.add(IDEA.find(idea), { millis: answer.millis, error });
    }
    levels.add(levelOf(answer), answer);
    libraries.add(answer.isPrivate ? 'private' : answer.source?.libraryId, answer);
  }
  await readAnswers(task, count, filter.playerId ? { playerId: filter.playerId } : undefined);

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
