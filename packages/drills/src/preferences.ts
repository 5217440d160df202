import type { Level } from './drills/count/question';

export interface Preferences {
  theme: 'system' | 'light' | 'dark';
  orientation: 'white' | 'black' | 'turn';
  hideClock: boolean;
  autoAdvance: boolean;
  level: Level;
  lessonsSeen: string[];
  rankedRulesSeen: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'system',
  orientation: 'white',
  hideClock: false,
  autoAdvance: false,
  level: 1,
  lessonsSeen: [],
  rankedRulesSeen: false,
};
