import { submissionCodec } from '@chessdrills/contracts/codecs';
import type { AnswerFilter, RecordedAnswer } from '@chessdrills/contracts/ranking';
import { IDEA } from '@chessdrills/contracts/spellings';
import { drillOf, squareErrorsIn } from '@chessdrills/drills';
import { pointsIn } from '../views/record-events';
import type { DecodedEvent } from './logs';

/** The answer in an event, as yet with no name and no strike. The player's own position goes no further than here. */
export function recordedAnswer({ playerId, version, time, decoded }: DecodedEvent): RecordedAnswer | undefined {
  const closed = decoded.event?.$case === 'questionClosed' ? decoded.event.value : undefined;
  if (!closed?.drill) return undefined;
  const { lists, outcome, millis, error, focus, channel, rulesVersion, isPrivate } = closed;
  const submission = submissionCodec.decode(closed.drill);
  const ideas = 'squares' in submission ? submission.squares.flatMap((asked) => asked.ideas) : [];
  return {
    playerId,
    username: '',
    version,
    time: new Date(time),
    drill: submission.drill,
    lists,
    outcome,
    millis,
    error,
    struck: false,
    level: submission.level,
    distance: 'distance' in submission ? submission.distance : undefined,
    seeAhead: submission.drill === 'count' ? submission.leadUp?.length : undefined,
    points: pointsIn(closed.drill),
    ideas: [...new Set(ideas)].map(IDEA.value),
    squareErrors: squareErrorsIn(submission).map(({ idea, error }) => ({ idea: IDEA.value(idea), error })),
    focus,
    channel,
    rulesVersion,
    isPrivate,
    fen: isPrivate ? '' : submission.fen,
    source: isPrivate ? undefined : submission.source,
    parts: isPrivate ? [] : drillOf(submission).compare(submission, submission.given),
    move: 'move' in submission && !isPrivate ? submission.move : undefined,
    motifs: 'motifs' in submission ? submission.motifs : [],
    tacticLevel: 'tacticLevel' in submission ? submission.tacticLevel : undefined,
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
