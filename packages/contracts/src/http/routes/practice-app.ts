import {
  AppKey,
  AppRegistration,
  AppSignIn,
  AppSummary,
  Library,
  LibraryParams,
  Pace,
  PaceQuery,
  UploadPass,
} from '..';
import { withRefusals } from '../describe';
import { prefixed, type Routes } from '../route';
import { libraryUploadRoutes } from './libraries';
import { newRepertoireRoutes } from './openings';
import { RESULTS_UPLOAD } from './progress';

const registration = {
  access: 'anyone',
  scope: 'none',
  body: AppRegistration,
  status: 201,
  response: AppKey,
  touches: ['accounts'],
} as const;

/** What the practice app calls. It runs from any origin, so none of these reads or sets a cookie. */
export const PRACTICE_APP_ROUTES = {
  'POST /app/accounts': {
    ...registration,
    summary: 'Make an account, unless this name and password have one, and get a key',
  },
  'POST /app/keys': { ...registration, summary: 'Get a key for an account that you have' },
  'GET /app/summary': {
    summary: 'Your name, record and rank',
    access: 'appKey',
    scope: 'app',
    response: AppSummary,
    reads: 'everything',
  },
  'POST /app/sign-ins': {
    summary: 'Get a short-lived pass to upload with. The third wrong password in a row revokes the key',
    description: withRefusals('The pass lasts 60 seconds.', { 401: ['WRONG_PASSWORD', 'KEY_REVOKED'] }),
    access: 'appKey',
    scope: 'app',
    body: AppSignIn,
    response: UploadPass,
    touches: ['accounts'],
  },
  'GET /app/pace': {
    summary: 'Where a pace would rank',
    access: 'anyone',
    scope: 'public',
    query: PaceQuery,
    response: Pace,
    reads: ['play', 'fairPlay', 'membership', 'accounts'],
  },
  'POST /app/results': { ...RESULTS_UPLOAD, access: 'uploadPass', scope: 'none' },
  ...prefixed('/app', libraryUploadRoutes('uploadPass')),
  'GET /app/libraries/:id': {
    summary: 'How an upload of games is going',
    access: 'uploadPass',
    scope: 'none',
    params: LibraryParams,
    response: Library,
    reads: ['libraries'],
  },
  ...prefixed('/app', newRepertoireRoutes('uploadPass')),
} satisfies Routes;
