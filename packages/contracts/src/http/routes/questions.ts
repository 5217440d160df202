import {
  Answer,
  DefaultLists,
  Game,
  IdParams,
  PlayerRecord,
  PracticeLibraries,
  Question,
  QuestionRequest,
  Reset,
  Verdict,
} from '..';
import type { Routes } from '../route';

const VISITORS = "A visitor's question of the daily challenge needs no session.";

export const QUESTION_ROUTES = {
  'POST /questions': {
    access: 'session',
    scope: 'drills',
    summary: 'Open a question, or get the open ranked one',
    description: 'A key only practises, and gets RANKED_QUESTION_OPEN while a ranked question is open in the app.',
    body: QuestionRequest,
    response: Question,
    repeatable: true,
    touches: ['play'],
  },
  'POST /questions/:id/answer': {
    access: 'question',
    scope: 'drills',
    summary: 'Answer a question. A repeat counts once and gets the same verdict',
    description: VISITORS,
    params: IdParams,
    body: Answer,
    response: Verdict,
    repeatable: true,
    touches: ['play'],
  },
  'GET /practice-libraries': {
    summary: 'The libraries that you can practise on: the published ones, and your own',
    access: 'session',
    scope: 'drills',
    response: PracticeLibraries,
    reads: ['libraries'],
  },
  'GET /questions/:id/game': {
    access: 'question',
    scope: 'drills',
    summary: 'The game behind an answered question',
    description: VISITORS,
    params: IdParams,
    response: Game,
    reads: ['libraries'],
  },
} satisfies Routes;

export const RECORD_ROUTES = {
  'GET /record': {
    summary: 'Your default lists, personal bests and what is unfinished',
    access: 'session',
    scope: 'none',
    response: PlayerRecord,
    reads: ['play', 'fairPlay', 'membership', 'libraries', 'repertoires'],
  },
  'PUT /record/default-lists': {
    summary: 'Choose the lists for a question that names none',
    access: 'session',
    scope: 'none',
    body: DefaultLists,
    response: PlayerRecord,
    touches: ['play'],
  },
  'POST /record/reset': {
    summary: 'Start afresh on one list or both',
    access: 'session',
    scope: 'none',
    body: Reset,
    response: PlayerRecord,
    touches: ['play'],
  },
} satisfies Routes;
