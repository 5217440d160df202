import type * as proto from '@chessdrills/contracts/drill';
import { present } from '@chessdrills/contracts/present';
import { FOCUS, LIST_CHOICE, OUTCOME } from '@chessdrills/contracts/spellings';
import {
  bestPoints,
  personalBests,
  sittingLength,
  TIME_LIMIT_MILLIS,
  type Focus,
  type RulesByList,
  type Sitting,
  type SittingSummary,
} from '@chessdrills/drills';
import { deadlineOf, runningQuestion, type Moment } from '../domain/decide';
import type { Verdict } from '../domain/events';
import { isRanked, sittingOf, type Player } from '../domain/player';
import { moduleOf, tagged } from '../drills/all';
import type { Seat } from '../drills/module';

export const focusMessage = (focus?: Focus): proto.Focus => (focus ? FOCUS.value(focus) : 'FOCUS_UNSPECIFIED');

function sittingMessage(sitting: Sitting): proto.Sitting {
  const { lists, level, focus } = sitting;
  return {
    ...sitting,
    lists: LIST_CHOICE.value(lists),
    level: level ?? undefined,
    focus: focusMessage(focus),
    length: sittingLength(sitting),
  };
}

function summaryMessage({ scores, suggestedLevel, points, ...means }: SittingSummary): proto.SittingSummary {
  return {
    ...means,
    scores: scores.map((score) => ({ ...score, previousBest: score.previousBest ?? undefined })),
    suggestedLevel: suggestedLevel ?? undefined,
    points: points && { ...points, previousBest: points.previousBest ?? undefined },
  };
}

/** Holds nothing of the solution or the game. */
export async function questionMessage(player: Player, seat: Seat): Promise<proto.Question> {
  const question = present(player.open ?? undefined);
  return {
    drill: tagged<proto.Question>(question.drill, await moduleOf(question.drill).prompt(question, seat)),
    id: question.id,
    fen: question.fen,
    sitting: sittingMessage(sittingOf(player, question)),
    elapsedMillis: Math.max(0, seat.context.clock() - question.askedAt),
    limitMillis: isRanked(question) ? TIME_LIMIT_MILLIS : undefined,
  };
}

export async function verdictMessage(verdict: Verdict, seat: Seat): Promise<proto.Verdict> {
  const { question, given, summary } = verdict;
  return {
    drill: tagged<proto.Verdict>(question.drill, await moduleOf(question.drill).solution(question, given, seat)),
    outcome: OUTCOME.value(verdict.outcome),
    error: verdict.error,
    millis: verdict.millis,
    sitting: sittingMessage(verdict.sitting),
    summary: summary ? summaryMessage(summary) : undefined,
  };
}

export function recordMessage(player: Player, moment: Moment, rules: RulesByList): proto.Record {
  const running = runningQuestion(player, moment);
  return {
    defaultLists: LIST_CHOICE.value(player.defaultLists),
    personalBests: personalBests(player.bests, rules),
    bestPoints: bestPoints(player.bests),
    sitting: player.sitting ? sittingMessage(player.sitting) : undefined,
    openRanked: running && {
      id: running.id,
      lists: LIST_CHOICE.value(running.lists),
      series: running.series,
      remainingMillis: deadlineOf(running) - moment.now,
    },
  };
}
