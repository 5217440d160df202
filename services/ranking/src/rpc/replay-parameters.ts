import { WhatIf, type AnswerFilter, type ReplayParameters } from '@chessdrills/contracts/ranking';
import { TOPIC } from '@chessdrills/contracts/spellings';
import { DRILL_NAMES, LEVELS, LISTS } from '@chessdrills/drills';
import { existingMember, invalid, type ServiceContext } from '@chessdrills/runtime';
import { monthIn } from './messages';

/** Wider than an operator's bounds, as supposing harms nobody. */
function checkWhatIf(whatIf: WhatIf): void {
  const check = (name: string, value: number | undefined, least: number, most: number) => {
    if (value === undefined || (value >= least && value <= most)) return;
    throw invalid('INVALID_RULES', `The ${name} must be from ${least} to ${most.toLocaleString('en-GB')}.`);
  };
  for (const list of LISTS) {
    check('penalty in seconds', whatIf[list]?.penaltySeconds, 0, 600);
    check('number of answers needed', whatIf[list]?.minAnswers, 1, 100_000);
    check('highest mean error', whatIf[list]?.maxMeanError, 0, 100);
  }
  check('number of guesses needed', whatIf.minGuesses, 1, 100_000);
}

export function checkDrill(drill: string): void {
  if (drill && !DRILL_NAMES.some((name) => name === drill)) {
    throw invalid('INVALID_FILTER', `The drill must be one of ${DRILL_NAMES.join(', ')}.`);
  }
}

export async function filterIn(context: ServiceContext, filter: AnswerFilter): Promise<AnswerFilter> {
  const { drill, level, idea, startTime, endTime, playerId } = filter;
  checkDrill(drill);
  if (level !== undefined && !LEVELS.some((known) => known === level)) {
    throw invalid('INVALID_FILTER', `The level must be from 1 to ${LEVELS.length}.`);
  }
  if (idea === 'UNRECOGNIZED') throw invalid('INVALID_FILTER', 'There is no such idea.');
  if (!(Number(startTime ?? -Infinity) <= Number(endTime ?? Infinity))) {
    throw invalid('INVALID_FILTER', 'The period ends before it starts.');
  }
  return { ...filter, playerId: playerId && (await existingMember(context, filter)) };
}

/** A moment that another replica pinned may be this far ahead of our clock. */
const SKEW_MILLIS = 1_000;

/** Now, if none is given. */
export function momentIn({ moment }: { moment?: Date }, now: number): number {
  const time = moment?.getTime() ?? now;
  if (!(time >= 0)) throw invalid('INVALID_MOMENT', 'The moment must be in 1970 or later.');
  if (time <= now + SKEW_MILLIS) return time;
  const clock = new Date(now).toISOString().slice(0, 16).replace('T', ' ');
  throw invalid('FUTURE_MOMENT', `That moment has not come yet. It is now ${clock} UTC.`);
}

/** Checks a run's parameters and pins its moment. `people` are those whom they name. */
export async function parametersIn(
  context: ServiceContext,
  asked: ReplayParameters | undefined,
): Promise<{ parameters: ReplayParameters; people: string[] }> {
  const kind = asked?.kind ?? { $case: 'lists', value: WhatIf.create() };
  const moment = new Date(momentIn(kind.$case === 'verification' ? {} : (asked ?? {}), context.clock()));
  const month = monthIn(asked ?? {}, context.clock());
  if (kind.$case === 'lists') checkWhatIf(kind.value);
  else if (month) throw invalid('INVALID_MONTH', 'Only a replay of the lists takes a month.');
  if (kind.$case === 'statistics') kind.value = await filterIn(context, kind.value);
  if (kind.$case === 'course') kind.value = { playerId: await existingMember(context, kind.value) };
  if (kind.$case === 'study' && !TOPIC.find(kind.value.topic)) throw invalid('INVALID_TOPIC', 'Name what to study.');
  return {
    parameters: { moment, month, kind, fromStart: asked?.fromStart ?? false },
    people: 'playerId' in kind.value && kind.value.playerId ? [kind.value.playerId] : [],
  };
}
