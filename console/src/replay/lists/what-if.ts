import type { ReplayRequest, ReplayTable } from '@chessdrills/contracts/http';
import { LISTS, type List } from '@chessdrills/drills';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { isList } from '../words';

/** A list's rules. In the address, each follows its list's name, as in `normal-penalty`. */
export const RULES = [
  { name: 'penalty', rule: 'penaltySeconds', label: 'Penalty, seconds', min: 0, max: 600, step: 'any' },
  { name: 'answers', rule: 'minAnswers', label: 'Answers needed', min: 1, max: 100_000, step: '1' },
  { name: 'error', rule: 'maxMeanError', label: 'Highest mean error', min: 0, max: 100, step: 'any' },
] as const;

const rulesOf = (table: ReplayTable) => (isList(table) ? RULES.map(({ name }) => `${table}-${name}`) : ['guesses']);

export const NO_WHAT_IF: Fields = Object.fromEntries(
  [...LISTS.flatMap(rulesOf), 'guesses', 'resets', 'mark'].map((name) => [name, '']),
);

/** Whether anything is supposed that bears on a table. */
export function supposes(fields: Fields, table: ReplayTable): boolean {
  return [...rulesOf(table), 'resets', 'mark'].some((name) => fields[name]);
}

export function listsRequest(fields: Fields): ReplayRequest {
  const number = (name: string) => (fields[name] ? Number(fields[name]) : undefined);
  const changes = (list: List) => Object.fromEntries(RULES.map(({ name, rule }) => [rule, number(`${list}-${name}`)]));
  return {
    kind: 'lists',
    moment: fields['at'] || undefined,
    month: fields['month'] || undefined,
    normal: changes('normal'),
    blitz: changes('blitz'),
    minGuesses: number('guesses'),
    ignoreResets: Boolean(fields['resets']),
    markAgain: Boolean(fields['mark']),
  };
}
