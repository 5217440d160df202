import { DAILY_DAYS, MOST_SET_QUESTIONS, VISITOR_DAYS } from '@chessdrills/drills/sets/limits';
import * as z from 'zod';
import { IdParams, NewSet, Question, SetChanges, SetDetails, SetList, SetParts, SetResults, SetSheet } from '..';
import { withRefusals } from '../describe';
import { DOWNLOAD, type Routes } from '../route';

const READS = ['sets', 'play', 'accounts'] as const;
const OF_MAKER = { access: 'session', scope: 'drills', params: IdParams } as const;
const ADDING = withRefusals(
  'A retired position leaves every set that has it, with the answers to it. You cannot add questions while you have a ranked one open.',
  {
    400: [
      'INVALID_PART',
      'INVALID_TITLE',
      'INVALID_DUE',
      'INVALID_LEVEL',
      'INVALID_FEN',
      'ILLEGAL_MOVE',
      'TOO_MANY_QUESTIONS',
    ],
    404: ['SET_NOT_FOUND', 'LIBRARY_NOT_FOUND'],
    409: [
      'TOO_FEW_POSITIONS',
      'NO_POSITIONS',
      'POSITIONS_BEING_CHECKED',
      'UNSUITABLE_POSITION',
      'POSITION_RETIRED',
      'ALREADY_IN_SET',
      'NO_GAMES',
      'NO_CARDS',
      'SET_STARTED',
      'TOO_MANY_SETS',
      'RANKED_QUESTION_OPEN',
    ],
  },
);

export const SET_ROUTES = {
  'GET /sets/daily': {
    access: 'anyone',
    scope: 'drills',
    summary: "Today's daily challenge",
    description: `Its id is like \`daily-2027-05-01\`. It can be started only on its UTC day, and finished for ${DAILY_DAYS} days.`,
    response: SetDetails,
    reads: READS,
  },
  'GET /sets/:id': {
    access: 'anyone',
    scope: 'drills',
    summary: 'What a set is, and how you have done in it',
    params: IdParams,
    response: SetDetails,
    reads: READS,
  },
  'POST /sets/:id/questions': {
    access: 'anyone',
    scope: 'drills',
    summary: 'Open your next question of a set. After the last, the reason is SET_DONE',
    description: withRefusals(
      'Answer it at `POST /questions/:id/answer`. It has no time limit, and does not replace your other open question. Asking again does not restart the clock.\n' +
        `Only the daily challenge can be played without an account. A visitor gets the cookie \`chessdrills_visitor\` for ${VISITOR_DAYS} days, ` +
        'and a player who sends that cookie takes the attempt over, unless they have one.',
      { 404: ['SET_NOT_FOUND'], 409: ['SET_DONE', 'SET_FULL', 'DAILY_OVER'] },
    ),
    params: IdParams,
    body: z.object({}),
    response: Question,
    repeatable: true,
    touches: ['sets'],
  },
  'GET /sets': {
    access: 'session',
    scope: 'drills',
    summary: 'The sets that you made or started',
    response: SetList,
    reads: READS,
  },
  'POST /sets': {
    access: 'session',
    scope: 'drills',
    summary: 'Make a set',
    description: ADDING,
    body: NewSet,
    status: 201,
    response: SetDetails,
    touches: ['sets'],
  },
  'PATCH /sets/:id': {
    ...OF_MAKER,
    summary: 'Rename your set, or change its due date',
    body: SetChanges,
    response: SetDetails,
    touches: ['sets'],
  },
  'DELETE /sets/:id': { ...OF_MAKER, summary: 'Delete your set and its results', touches: ['sets'] },
  'POST /sets/:id/parts': {
    ...OF_MAKER,
    summary: 'Add questions to your set, until someone else has started it',
    description: ADDING,
    body: SetParts,
    response: SetDetails,
    touches: ['sets'],
  },
  'DELETE /sets/:id/questions/:number': {
    access: 'session',
    scope: 'drills',
    summary: 'Take a question out of your set, until someone else has started it',
    description: withRefusals('A set keeps at least one question.', {
      400: ['LAST_QUESTION'],
      404: ['SET_NOT_FOUND'],
      409: ['SET_STARTED'],
    }),
    params: IdParams.extend({ number: z.coerce.number().int().min(1).max(MOST_SET_QUESTIONS) }),
    response: SetDetails,
    touches: ['sets'],
  },
  'GET /sets/:id/sheet': {
    ...OF_MAKER,
    summary: "Your set's questions and their key, as a worksheet shows them",
    response: SetSheet,
    reads: READS,
  },
  'GET /sets/:id/results': {
    ...OF_MAKER,
    summary: 'Who answered what in your set, and the commonest wrong answers',
    response: SetResults,
    reads: READS,
  },
  'GET /sets/:id/results.csv': {
    ...OF_MAKER,
    ...DOWNLOAD,
    summary: 'The answers to your set, one to a row',
    file: { description: 'CSV in UTF-8', types: ['text/csv'] },
    reads: READS,
  },
} satisfies Routes;
