import { submissionCodec, focusMessage } from '@chessdrills/contracts/codecs';
import { DrillEvent, type QuestionClosed } from '@chessdrills/contracts/drill';
import { CHANNEL, LIST_CHOICE, OUTCOME } from '@chessdrills/contracts/spellings';
import { deadlineOf, isRanked } from '@chessdrills/drills';
import type { PlayerEvent } from '../domain/events';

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
      const { millis, error, focus, time } = data.answered;
      const closed: QuestionClosed = {
        questionId: data.id,
        lists: 'LISTS_NONE',
        outcome: 'OUTCOME_ANSWERED',
        millis,
        error,
        channel: 'CHANNEL_APP',
        rulesVersion: data.rulesVersion,
        focus: focusMessage(focus),
        isPrivate: true,
        drill: submissionCodec.encode(data.answered),
      };
      return { $case: 'resultUploaded', value: { closed, answerTime: new Date(time) } };
    }
    case 'SetQuestionAnswered': {
      const { millis, error, focus, isPrivate = false } = data.answered;
      const value: QuestionClosed = {
        questionId: data.id,
        lists: 'LISTS_NONE',
        outcome: 'OUTCOME_ANSWERED',
        millis,
        error,
        channel: CHANNEL.value(data.channel),
        rulesVersion: data.rulesVersion,
        focus: focusMessage(focus),
        isPrivate,
        drill: submissionCodec.encode(data.answered),
      };
      return { $case: 'questionClosed', value };
    }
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
