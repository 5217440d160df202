import { all } from './all';

export const ROUTES = {
  'GET /progress': ['signedIn'],
  'GET /progress/today': ['signedIn'],
  'GET /progress/answers': ['signedIn'],
};

export const RPCS = {
  ProgressService: all('signedIn', 'GetProgress', 'GetToday', 'GetCardsDue', 'ListPastAnswers'),
};
