import { PastAnswers, PastAnswersQuery, ProgressReport, ResultsUpload, ResultsUploaded, Today, TodayQuery } from '..';
import type { Routes } from '../route';

export const RESULTS_UPLOAD = {
  summary: 'Add results from the practice app to your progress. Each counts once, and is never ranked',
  body: ResultsUpload,
  // Room for a batch of whole boards, or of the longest lines that a result may hold.
  bodyLimit: 512 * 1024,
  response: ResultsUploaded,
  touches: ['play'],
} as const;

export const PROGRESS_ROUTES = {
  'POST /progress/results': { ...RESULTS_UPLOAD, access: 'session', scope: 'none' },
  'GET /progress': {
    access: 'session',
    scope: 'drills',
    summary: 'Your trends, your errors by idea, piece, square and motif, and what to train',
    response: ProgressReport,
    reads: ['play', 'libraries', 'repertoires', 'fairPlay'],
  },
  'GET /progress/today': {
    access: 'session',
    scope: 'drills',
    summary: 'Your streak, and what is left to do today',
    query: TodayQuery,
    response: Today,
    reads: ['play', 'games', 'libraries', 'repertoires', 'fairPlay'],
  },
  'GET /progress/answers': {
    access: 'session',
    scope: 'drills',
    summary: 'Your latest answers, newest first: up to 200 of each drill',
    query: PastAnswersQuery,
    response: PastAnswers,
    reads: ['play', 'libraries', 'repertoires', 'fairPlay'],
  },
} satisfies Routes;
