import type { AnswerFilter, RecordedAnswer } from '@chessdrills/contracts/ranking';
import { describeAnswer } from './drills';
import type { DecodedEvent } from './logs';

/** The answer in an event, as yet with no name and no strike. The player's own position goes no further than here. */
export function recordedAnswer({ playerId, version, time, closed }: DecodedEvent): RecordedAnswer | undefined {
  if (!closed?.drill) return undefined;
  const { lists, outcome, millis, error, focus, channel, rulesVersion, isPrivate } = closed;
  const { fen, source, parts, ideas = [], level, distance, points } = describeAnswer(closed.drill);
  return {
    playerId,
    username: '',
    version,
    time: new Date(time),
    drill: closed.drill.$case,
    lists,
    outcome,
    millis,
    error,
    struck: false,
    level,
    distance,
    points,
    ideas,
    focus,
    channel,
    rulesVersion,
    isPrivate,
    fen: isPrivate ? '' : fen,
    source: isPrivate ? undefined : source,
    parts: isPrivate ? [] : parts,
  };
}

/** The filter's member is left to the caller, who reads only their stream. */
export function matches(filter: AnswerFilter, answer: RecordedAnswer): boolean {
  const { drill, startTime, endTime, ranked, level, idea, libraryId } = filter;
  const time = Number(answer.time);
  return (
    (!drill || answer.drill === drill) &&
    (!startTime || time >= startTime.getTime()) &&
    (!endTime || time < endTime.getTime()) &&
    (ranked === undefined || ranked === (answer.lists !== 'LISTS_NONE')) &&
    (level === undefined || answer.level === level) &&
    (idea === 'IDEA_UNSPECIFIED' || answer.ideas.includes(idea)) &&
    (!libraryId || answer.source?.libraryId === libraryId)
  );
}
