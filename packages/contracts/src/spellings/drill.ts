import type { Channel, Focus, Lists, Outcome } from '../drill';
import { spelling } from './spelling';

export const LIST_CHOICE = spelling<Lists>()({
  both: 'LISTS_BOTH',
  normal: 'LISTS_NORMAL',
  blitz: 'LISTS_BLITZ',
  none: 'LISTS_NONE',
});

export const OUTCOME = spelling<Outcome>()({
  answered: 'OUTCOME_ANSWERED',
  timedOut: 'OUTCOME_TIMED_OUT',
  forgiven: 'OUTCOME_FORGIVEN',
  void: 'OUTCOME_VOID',
});

export const CHANNEL = spelling<Channel>()({ web: 'CHANNEL_WEB', api: 'CHANNEL_API', app: 'CHANNEL_APP' });

export const FOCUS = spelling<Focus>()({
  misses: 'FOCUS_MISSES',
  weakSpot: 'FOCUS_WEAK_SPOT',
  position: 'FOCUS_POSITION',
  cards: 'FOCUS_CARDS',
  myLevel: 'FOCUS_MY_LEVEL',
  set: 'FOCUS_SET',
});
