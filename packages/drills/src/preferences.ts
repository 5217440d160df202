import type { Level } from './drills/count/question';
import { DEFAULT_TODAY_MINUTES, type TodayMinutes } from './today/settings';

export interface Preferences {
  theme: 'system' | 'light' | 'dark';
  orientation: 'white' | 'black' | 'turn';
  hideClock: boolean;
  autoAdvance: boolean;
  level: Level;
  lessonsSeen: string[];
  rankedRulesSeen: boolean;
  todayMinutes: TodayMinutes;
  sounds: boolean;
  publicPage: boolean;
  weeklyMail: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'system',
  orientation: 'white',
  hideClock: false,
  autoAdvance: false,
  level: 1,
  lessonsSeen: [],
  rankedRulesSeen: false,
  todayMinutes: DEFAULT_TODAY_MINUTES,
  sounds: true,
  publicPage: false,
  weeklyMail: false,
};
