import { drillOf, DRILLS, type ClosedQuestion, type ListChoice } from '@chessdrills/drills';
import type { PlayerEvent } from './events';

const LIST_WORDS: Record<ListChoice, string> = {
  both: 'both lists',
  normal: 'the normal list',
  blitz: 'the blitz list',
  none: 'practice',
};

export function rankedAnswers(count: number): string {
  return `${count.toLocaleString('en-GB')} ranked ${count === 1 ? 'answer' : 'answers'}`;
}

function describeVerdict({ question: asked, outcome, millis, error }: ClosedQuestion): string {
  const { lists, level } = asked;
  const question = level ? `a practice question at level ${level}` : `${drillOf(asked).noun} for ${LIST_WORDS[lists]}`;
  switch (outcome) {
    case 'answered':
      return `Answered ${question} in ${(millis / 1000).toFixed(1)} s, with ${error ? `an error of ${error}` : 'no error'}`;
    case 'timedOut':
      return `Ran out of time on ${question}`;
    case 'forgiven':
      return `Ran out of time on ${question}, which was forgiven`;
    case 'void':
      return `Had ${question} made void`;
  }
}

/** A sentence for the player's timeline. */
export function describe({ type, data }: PlayerEvent): string | undefined {
  switch (type) {
    case 'QuestionAsked':
      // A described event goes into the player's download, and this one holds an open question's solution.
      return undefined;
    case 'QuestionClosed':
      return describeVerdict(data);
    case 'ResultUploaded':
      return `Uploaded an answer to ${DRILLS[data.answered.drill].noun}, from the practice app`;
    case 'SetQuestionAnswered':
      return `Answered a question of a set, with ${data.answered.error ? `an error of ${data.answered.error}` : 'no error'}`;
    case 'DefaultListsChosen':
      return `Chose to play for ${LIST_WORDS[data.lists]} by default`;
    case 'RecordReset':
      return `Reset their record on ${LIST_WORDS[data.lists]}`;
    case 'AnswersStruck':
      return `Had ${rankedAnswers(data.answers)} struck`;
    case 'StrikeUndone':
      return 'Had a strike undone';
    case 'ListingChanged':
      return data.unlisted ? 'Was unlisted' : 'Was listed again';
    case 'FlagDismissed':
      return 'Had a flag on their record dismissed';
    case 'PlayerErased':
      return 'Had their record erased';
  }
}
