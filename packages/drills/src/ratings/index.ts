export { calibrate, evidenceIn, type Evidence, type QuestionEvidence } from './calibrate';
export { difficultyOf, questionIdentity, questionKey, UNCALIBRATED, type Calibration } from './difficulty';
export { UNRATED, type DrillRating } from './glicko';
export { answersInHistory, historyBody, isKeptInHistory, type PastRating } from './history';
export { changeIn, RATED_DRILLS, ratingsBody, withRated, type Ratings } from './ratings';
export { CALIBRATION, RATING_FLOOR } from './settings';
