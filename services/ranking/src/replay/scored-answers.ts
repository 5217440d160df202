import { answeredIn } from '@chessdrills/contracts/codecs';
import type { Answered } from '@chessdrills/drills';
import { struckBy } from '../domain/playback';
import { isRankedAnswer } from '../domain/record';
import type { Fold } from './fold';
import type { DecodedEvent, StreamPrefix } from './logs';
import { foldOf, type Task } from './task';

export interface ScoredAnswer {
  event: DecodedEvent;
  answered: Answered;
  isStruck: boolean;
}

/** For each player who has a strike standing at a moment, a test to be put to their answers in order. */
export function strikeTests({ players }: Fold, moment: number) {
  const struck = [...players].map(([id, player]) => [id, player.struckAt(moment)] as const);
  return new Map(struck.flatMap(([id, ranges]) => (ranges.length > 0 ? [[id, struckBy(ranges)]] : [])));
}

/** Visits every scored answer up to the task's moment, the practice app's too, in the order of each player's stream. */
export async function readAnswers(task: Task, visit: (answer: ScoredAnswer) => void, only?: StreamPrefix) {
  const tests = strikeTests(await foldOf(task), task.moment);
  for await (const events of task.logs.answers(only)) {
    for (const event of events) {
      const { playerId, time, decoded, change } = event;
      if (time > task.moment || task.roster.erased.has(playerId)) continue;
      const answered = answeredIn(decoded, new Date(time));
      const isStruck = isRankedAnswer(change) && (tests.get(playerId)?.(change) ?? false);
      if (answered) visit({ event, answered, isStruck });
    }
  }
}
