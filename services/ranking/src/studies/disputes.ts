import { withoutCounters } from '@chessdrills/chess';
import type { DisputedQuestion } from '@chessdrills/contracts/ranking';
import { drillOf, type Answered, type Comparison } from '@chessdrills/drills';
import type { Tally } from './estimates';
import { entryOf } from './figures';

/** A question apart from its squares, which differ each time that a position is asked. */
export type Asked = Pick<DisputedQuestion, 'fen' | 'move'>;

/** Undefined for a position that is private or was shown moves early, and for a guess, where an upset is no fault. */
export function askedIn(answered: Answered): (Asked & { key: string }) | undefined {
  const { rating, score } = drillOf(answered);
  if (!rating || score === 'points' || answered.isPrivate || ('leadUp' in answered && answered.leadUp))
    return undefined;
  const [{ drill, fen }, move] = [answered, 'move' in answered ? answered.move : undefined];
  return { fen, move, key: `${drill} ${withoutCounters(fen)} ${move ?? ''}` };
}

export const partsOf = (answered: Answered) => drillOf(answered).compare(answered, answered.given);

/** Asking to be shown is no answer to agree on. */
export const isWrongAnswer = ({ correct, given }: Comparison) => !correct && given !== '';

export const wordingOf = ({ square, right, given }: Comparison) => `${square} ${right} ${given}`;

/** Players' first answers to one question. */
export class Dispute {
  private readonly players = new Set<string>();
  /** By square, or under '' where every attempt is at the same thing. */
  private readonly attempts = new Map<string, number>();
  private readonly wrong = new Map<string, { part: Comparison; agreed: number }>();

  constructor(
    readonly drill: string,
    readonly asked: Asked,
  ) {}

  /** A later try is passed over, as the solution has been shown. */
  add(playerId: string, answered: Answered, parts: Comparison[]): void {
    const squares = 'squares' in answered ? parts.map(({ square }) => square) : [''];
    const fresh = squares.filter((square) => !this.players.has(`${playerId} ${square}`));
    for (const square of fresh) {
      this.players.add(`${playerId} ${square}`);
      this.attempts.set(square, (this.attempts.get(square) ?? 0) + 1);
    }
    for (const part of parts.filter(isWrongAnswer)) {
      if (!fresh.includes('') && !fresh.includes(part.square)) continue;
      entryOf(this.wrong, wordingOf(part), () => ({ part, agreed: 0 })).agreed++;
    }
  }

  /** The wrong answer that the largest share gave, among the squares that enough players were asked. */
  worst(leastPlayers: number): { part: Comparison; tally: Tally } | undefined {
    return [...this.wrong.values()]
      .map(({ part, agreed: hits }) => {
        return { part, tally: { hits, trials: this.attempts.get(part.square) ?? this.attempts.get('') ?? 0 } };
      })
      .filter(({ tally }) => tally.trials >= leastPlayers)
      .sort(({ tally: a }, { tally: b }) => b.hits / b.trials - a.hits / a.trials || b.hits - a.hits)[0];
  }
}
