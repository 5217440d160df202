import { all } from './all';

export const ROUTES = {
  'GET /progress': ['signedIn'],
  'GET /progress/today': ['signedIn'],
  'GET /today': ['signedIn'],
  'POST /today/questions': ['player', {}],
  'GET /progress/answers': ['signedIn'],
  'GET /ratings': ['signedIn'],
  'GET /ratings/history': ['signedIn'],
};

export const RPCS = {
  ProgressService: all('signedIn', 'GetProgress', 'GetToday', 'GetCardsDue', 'ListPastAnswers'),
  TodayService: { ...all('signedIn', 'GetTodayPlan'), ...all('player', 'AskTodayQuestion') },
};
