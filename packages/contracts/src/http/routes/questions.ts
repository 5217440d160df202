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
import { withRefusals } from '../describe';
import type { Routes } from '../route';

const VISITORS = "A visitor's question of the daily challenge needs no session.";

export const QUESTION_ROUTES = {
  'POST /questions': {
    access: 'session',
    scope: 'drills',
    summary: 'Open a question, or get the open ranked one',
    description: withRefusals(
      'A player has one open question. Asking replaces a practice question, and returns a ranked one whatever was asked for. ' +
        'A key only practises, and gets `RANKED_QUESTION_OPEN` while a ranked question is open in the app.\n' +
        '`library`, `fen` and `focus` each make the question practice. They exclude each other, except that `myLevel` can go with `library`.\n' +
        'After `POSITIONS_BEING_CHECKED`, ask again in 2 seconds.',
      {
        400: ['INVALID_FEN', 'INVALID_FOCUS', 'PRACTICE_ONLY', 'LIBRARY_NOT_RANKED'],
        404: ['REPERTOIRE_NOT_FOUND', 'POSITION_NOT_PREPARED'],
        409: [
          'NO_POSITIONS',
          'POSITIONS_BEING_CHECKED',
          'UNSUITABLE_POSITION',
          'POSITION_RETIRED',
          'NOTHING_TO_RETRY',
          'NO_WEAK_SPOT',
          'NO_GAMES',
          'REVIEWS_UNDER_WAY',
          'NO_CARDS',
          'NOTHING_DUE',
        ],
      },
    ),
    body: QuestionRequest,
    response: Question,
    repeatable: true,
    touches: ['play'],
  },
  'POST /questions/:id/answer': {
    access: 'question',
    scope: 'drills',
    summary: 'Answer a question. A repeat counts once and gets the same verdict',
    description: withRefusals(`The question stays open after a 400. ${VISITORS}`, {
      400: ['WRONG_SQUARES', 'WRONG_ANSWER_KIND', 'ILLEGAL_MOVE'],
      404: ['QUESTION_NOT_FOUND'],
      409: ['QUESTION_REPLACED', 'RANKED_QUESTION_OPEN'],
    }),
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
    description: withRefusals(VISITORS, {
      404: ['QUESTION_NOT_FOUND', 'NO_GAME', 'GAME_NOT_FOUND', 'LIBRARY_GONE'],
      409: ['QUESTION_OPEN'],
    }),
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
