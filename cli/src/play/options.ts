import { listed, type Notation, NOTATIONS } from '@chessdrills/chess';
import Conf from 'conf';
import { InputError } from './input-error';

export const PANELS = ['status', 'captured', 'history', 'control', 'attack', 'move'] as const;
export type Panel = (typeof PANELS)[number];

const CHOICES = {
  notation: NOTATIONS,
  pieces: ['auto', 'letters', 'symbols'],
  orientation: ['white', 'black', 'turn'],
  panels: ['auto', 'all', 'none'],
} as const;

export interface Options {
  notation: Notation;
  /** `auto` draws pictures where the squares are large enough. */
  pieces: (typeof CHOICES.pieces)[number];
  /** `turn` faces the side to move. */
  orientation: (typeof CHOICES.orientation)[number];
  /** `auto` is those that fit without making the board smaller. */
  panels: 'auto' | Panel[];
}

export type OptionName = keyof Options;
export const OPTION_NAMES = Object.keys(CHOICES) as OptionName[];

const DEFAULTS: Options = { notation: 'san', pieces: 'auto', orientation: 'white', panels: 'auto' };
const ALIASES = new Map(
  Object.entries({ lan: 'long', ascii: 'letters', unicode: 'symbols', attacks: 'attack', moves: 'move' }),
);

export function choicesFor(name: OptionName): string {
  return name === 'panels'
    ? `${CHOICES.panels.join(', ')}, or some of ${PANELS.join(', ')}`
    : listed(CHOICES[name], 'or');
}

export function findPanel(word: string): Panel | undefined {
  return PANELS.find((panel) => panel === (ALIASES.get(word) ?? word));
}

export function readOption(name: OptionName, typed: string): Options[OptionName] {
  const value = parseOption(name, typed);
  if (!value) throw new InputError(`For ${name}, choose ${choicesFor(name)}.`);
  return value;
}

export function optionText(value: Options[OptionName]): string {
  return Array.isArray(value) ? value.join(',') || 'none' : value;
}

function parseOption(name: OptionName, typed: string): Options[OptionName] | undefined {
  const text = typed.trim().toLowerCase();
  const choice = CHOICES[name].find((it) => it === (ALIASES.get(text) ?? text));
  if (choice === 'all') return [...PANELS];
  if (choice === 'none') return [];
  if (choice ?? name !== 'panels') return choice;
  const named = text.split(/[\s,]+/).map(findPanel);
  return named.includes(undefined) ? undefined : PANELS.filter((panel) => named.includes(panel));
}

const store = () =>
  new Conf({ projectName: 'chessdrills', projectSuffix: '', configName: 'play', clearInvalidConfig: true });

/** An option that cannot be read has its default: that must not stop a game. */
export function rememberedOptions(): Options {
  try {
    const stored = store().store;
    const values = OPTION_NAMES.map((name) => [name, parseOption(name, String(stored[name])) ?? DEFAULTS[name]]);
    return Object.fromEntries(values) as Options;
  } catch {
    return { ...DEFAULTS };
  }
}

/** Returns whether it could be stored. */
export function remember(name: OptionName, value: Options[OptionName]): boolean {
  try {
    store().set(name, optionText(value));
    return true;
  } catch {
    return false;
  }
}
