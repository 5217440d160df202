import type { Orientation, Role, Scope, Theme } from '../account';
import { spelling } from './spelling';

export const ROLE = spelling<Role>()({ player: 'ROLE_PLAYER', analyst: 'ROLE_ANALYST', operator: 'ROLE_OPERATOR' });

export const SCOPE = spelling<Scope>()({
  analysis: 'SCOPE_ANALYSIS',
  rankings: 'SCOPE_RANKINGS',
  drills: 'SCOPE_DRILLS',
  games: 'SCOPE_GAMES',
  imports: 'SCOPE_IMPORTS',
  history: 'SCOPE_HISTORY',
  replay: 'SCOPE_REPLAY',
  events: 'SCOPE_EVENTS',
  app: 'SCOPE_APP',
});

export const THEME = spelling<Theme>()({ system: 'THEME_SYSTEM', light: 'THEME_LIGHT', dark: 'THEME_DARK' });

export const ORIENTATION = spelling<Orientation>()({
  white: 'ORIENTATION_WHITE',
  black: 'ORIENTATION_BLACK',
  turn: 'ORIENTATION_TURN',
});
