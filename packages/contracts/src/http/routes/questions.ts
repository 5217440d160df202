import { Answer, DefaultLists, Game, IdParams, PlayerRecord, Question, QuestionRequest, Reset, Verdict } from '..';
import type { Routes } from '../route';

const signedIn = { tag: 'Questions', access: 'session' } as const;

export const QUESTION_ROUTES = {
  'POST /questions': {
    ...signedIn,
    summary: 'Open a question, or get the open ranked one',
    body: QuestionRequest,
    response: Question,
    repeatable: true,
    touches: ['play'],
  },
  'POST /questions/:id/answer': {
    ...signedIn,
    summary: 'Answer. A repeat counts once and gets the same verdict',
    params: IdParams,
    body: Answer,
    response: Verdict,
    repeatable: true,
    touches: ['play'],
  },
  'GET /questions/:id/game': {
    ...signedIn,
    summary: 'The game behind an answered question',
    params: IdParams,
    response: Game,
    reads: ['libraries'],
  },
  'GET /record': {
    tag: 'Record',
    summary: 'Your default lists, personal bests and what is unfinished',
    access: 'session',
    response: PlayerRecord,
    reads: ['play', 'fairPlay', 'membership', 'libraries', 'repertoires'],
  },
  'PUT /record/default-lists': {
    tag: 'Record',
    summary: 'Choose the lists for a question that names none',
    access: 'session',
    body: DefaultLists,
    response: PlayerRecord,
    touches: ['play'],
  },
  'POST /record/reset': {
    tag: 'Record',
    summary: 'Start afresh on one list or both',
    access: 'session',
    body: Reset,
    response: PlayerRecord,
    touches: ['play'],
  },
} satisfies Routes;
