import type { MoveSuggestions, RepertoireExit } from '@chessdrills/contracts/http';
import { counted } from '../numbers/quantities';

const MOST_PLAYED = 2;

/** Each move once, with everything that speaks for it. The player's own come first, as they are known at once. */
export function suggestedMoves({ played }: Pick<RepertoireExit, 'played'>, found?: MoveSuggestions) {
  const notes = new Map<string, string[]>();
  const note = (move: string, text: string) => notes.set(move, [...(notes.get(move) ?? []), text]);
  for (const { move, games } of played.slice(0, MOST_PLAYED)) note(move, `You played it in ${counted(games, 'game')}`);
  if (found?.engineMove) note(found.engineMove, 'The engine’s choice');
  for (const { move, name } of found?.masters ?? []) note(move, `Masters play it: ${name}`);
  return [...notes].map(([move, texts]) => ({ move, notes: texts }));
}
