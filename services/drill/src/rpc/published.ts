import { submissionCodec, focusMessage } from '@chessdrills/contracts/codecs';
import { DrillEvent, type QuestionClosed } from '@chessdrills/contracts/drill';
import { CHANNEL, LIST_CHOICE, OUTCOME } from '@chessdrills/contracts/spellings';
import { deadlineOf, isRanked, type Channel } from '@chessdrills/drills';
import type { PlayerEvent, UploadedResult } from '../domain/events';

/** An answer whose question was never open in the player's stream: one from the practice app, or in a set. */
function closedElsewhere(
  { id, rulesVersion, answered }: UploadedResult,
  channel: Channel,
  isPrivate: boolean,
): QuestionClosed {
  return {
    questionId: id,
    lists: 'LISTS_NONE',
    outcome: 'OUTCOME_ANSWERED',
    millis: answered.millis,
    error: answered.error,
    channel: CHANNEL.value(channel),
    rulesVersion,
    focus: focusMessage(answered.focus),
    isPrivate,
    drill: submissionCodec.encode(answered),
  };
}

function published({ type, data }: PlayerEvent): DrillEvent['event'] {
  switch (type) {
    case 'QuestionAsked': {
      const { question } = data;
      if (!isRanked(question)) return undefined;
      const lists = LIST_CHOICE.value(question.lists);
      const value = { questionId: question.id, lists, deadline: new Date(deadlineOf(question)) };
      return { $case: 'rankedQuestionOpened', value };
    }
    case 'QuestionClosed': {
      const { id, level, lists, channel, rulesVersion, focus, difficulty, isPrivate = false } = data.question;
      return {
        $case: 'questionClosed',
        value: {
          questionId: id,
          lists: LIST_CHOICE.value(lists),
          outcome: OUTCOME.value(data.outcome),
          millis: data.millis,
          error: data.error,
          channel: CHANNEL.value(channel),
          rulesVersion,
          focus: focusMessage(focus),
          isPrivate,
          difficulty,
          drill: submissionCodec.encode({ ...data.question, given: data.given, level: level ?? undefined }),
        },
      };
    }
    case 'ResultUploaded': {
      const closed = closedElsewhere(data, 'app', true);
      return { $case: 'resultUploaded', value: { closed, answerTime: new Date(data.answered.time) } };
    }
    case 'SetQuestionAnswered':
      return { $case: 'questionClosed', value: closedElsewhere(data, data.channel, data.answered.isPrivate ?? false) };
    case 'RecordReset':
      return {
        $case: 'recordReset',
        value: { lists: LIST_CHOICE.value(data.lists), underRule: data.underRule ?? false },
      };
    case 'AnswersStruck':
      return { $case: 'answersStruck', value: { ranges: data.ranges, includesGuesses: data.includesGuesses ?? false } };
    case 'StrikeUndone':
      return { $case: 'strikeUndone', value: data };
    case 'ListingChanged':
      return { $case: 'listingChanged', value: data };
    case 'FlagDismissed':
      return { $case: 'flagDismissed', value: {} };
    case 'PlayerErased':
      return { $case: 'playerErased', value: {} };
    case 'DefaultListsChosen':
      return undefined;
  }
}

export function publish(stored: PlayerEvent): Uint8Array | undefined {
  const event = published(stored);
  return event && DrillEvent.encode({ event }).finish();
}
