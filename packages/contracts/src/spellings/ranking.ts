import type { List, ReplayState, Requirement, Sign, Table, Topic } from '../ranking';
import { spelling } from './spelling';

export const LIST = spelling<List>()({ normal: 'LIST_NORMAL', blitz: 'LIST_BLITZ' });

export const REQUIREMENT = spelling<Requirement>()({
  membership: 'REQUIREMENT_MEMBERSHIP',
  answers: 'REQUIREMENT_ANSWERS',
  accuracy: 'REQUIREMENT_ACCURACY',
  suspended: 'REQUIREMENT_NOT_SUSPENDED',
  unlisted: 'REQUIREMENT_NOT_UNLISTED',
  withheld: 'REQUIREMENT_NOT_WITHHELD',
});

export const SIGN = spelling<Sign>()({ speed: 'SIGN_SPEED', evenness: 'SIGN_EVENNESS' });

export const TABLE = spelling<Table>()({
  normal: 'TABLE_NORMAL',
  blitz: 'TABLE_BLITZ',
  result5: 'TABLE_RESULT5',
  result10: 'TABLE_RESULT10',
});

export const REPLAY_STATE = spelling<ReplayState>()({
  waiting: 'REPLAY_STATE_WAITING',
  running: 'REPLAY_STATE_RUNNING',
  done: 'REPLAY_STATE_DONE',
  cancelled: 'REPLAY_STATE_CANCELLED',
  failed: 'REPLAY_STATE_FAILED',
});

export const TOPIC = spelling<Topic>()({
  hardest: 'TOPIC_HARDEST',
  learning: 'TOPIC_LEARNING',
  unfair: 'TOPIC_UNFAIR',
  resets: 'TOPIC_RESETS',
  retention: 'TOPIC_RETENTION',
});
