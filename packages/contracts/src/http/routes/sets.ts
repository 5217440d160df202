import { MOST_SET_QUESTIONS } from '@chessdrills/drills/sets/limits';
import * as z from 'zod';
import { IdParams, NewSet, Question, SetChanges, SetDetails, SetList, SetParts, SetResults, SetSheet } from '..';
import { DOWNLOAD, type Routes } from '../route';

const READS = ['sets', 'play', 'accounts'] as const;
const OF_MAKER = { access: 'session', scope: 'drills', params: IdParams } as const;

export const SET_ROUTES = {
  'GET /sets/daily': {
    access: 'anyone',
    scope: 'drills',
    summary: "Today's daily challenge",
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
    description: 'Only the daily challenge can be played without an account. Asking again does not restart the clock.',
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
    body: SetParts,
    response: SetDetails,
    touches: ['sets'],
  },
  'DELETE /sets/:id/questions/:number': {
    access: 'session',
    scope: 'drills',
    summary: 'Take a question out of your set, until someone else has started it',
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
