import type { PlayerRecord, Sitting } from '@chessdrills/contracts/http';
import { SITTING_LENGTH, type Level, type ListChoice } from '@chessdrills/drills';
import { LEVEL_NAMES } from '../course/levels';
import { SERIES_ENTRIES, type Destination } from '../drill-tiles/drill-catalogue';
import { LIST_NAMES } from '../lists/list-names';
import type { Step } from './steps';

interface Offer extends Destination {
  title: string;
  detail: string;
}

export interface NextUp extends Offer {
  action: string;
  /** A sitting that is under way, if the button leads elsewhere. */
  unfinished?: Offer;
}

function counting(lists: ListChoice, level: Level): Offer {
  const detail = `${SITTING_LENGTH} positions from master games, three squares in each.`;
  return lists === 'none'
    ? { title: `Level ${level}: ${LEVEL_NAMES[level].name.toLowerCase()}`, detail, path: `/drill/level/${level}` }
    : { title: `Ranked: ${LIST_NAMES[lists].toLowerCase()}`, detail, path: '/drill/ranked' };
}

/** Retries, reviews and cards end when they run out, so only the day's steps can say whether there are more. */
function resumed({ lists, level, series, focus, errors, length }: Sitting, member: boolean): Offer | undefined {
  const lapsed = lists !== 'none' && !member;
  if (errors.length === 0 || lapsed || series === 'opening' || series === 'mistake' || (focus && focus !== 'weakSpot'))
    return undefined;
  const detail = `${errors.length} of ${length} answered.`;
  if (focus) return { title: 'Your weak spot', detail, path: '/drill/weak-spot' };
  if (!series) return { ...counting(lists, level ?? 1), detail };
  const { name, path, params } = SERIES_ENTRIES[series];
  return { title: name, detail, path, params };
}

/** What the home page's one big button does, and where the end of a sitting leads. Without the day's steps, it offers what the player usually plays. */
export function nextUp(record: PlayerRecord, steps: Step[] | undefined, member: boolean, lastLevel: Level): NextUp {
  const { openRanked, sitting, defaultLists } = record;
  if (openRanked) {
    const { path, params } = openRanked.series
      ? SERIES_ENTRIES[openRanked.series]
      : { path: '/drill/ranked', params: {} };
    const detail = 'Its clock is still running.';
    return { title: 'A ranked question is open', detail, action: 'Answer it', path, params };
  }
  const unfinished = sitting ? resumed(sitting, member) : undefined;
  const usual = counting(member ? defaultLists : 'none', lastLevel);
  if (!steps) return { ...(unfinished ?? usual), action: unfinished ? 'Continue' : 'Start' };

  const step = steps.find(({ left }) => left > 0);
  if (!step) {
    const detail = 'Come back tomorrow to keep your streak going.';
    return { ...usual, title: 'You are done for today', detail, action: 'Play on', unfinished };
  }
  const offer = step.task !== 'sitting' ? step : (!sitting?.series && unfinished) || usual;
  const action = `${steps.some(({ done }) => done > 0) ? 'Continue' : 'Start'} today’s training`;
  return { ...offer, action, unfinished: offer.path === unfinished?.path && !offer.params ? undefined : unfinished };
}
