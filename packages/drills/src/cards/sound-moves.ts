import { DROPS, winningChances, type Ply } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { makeFen } from 'chessops/fen';
import { candidatesIn, mannerOf, PLANNED_WITHIN_PLIES } from '../drills/safe/candidates';
import type { GameReview } from '../review/review-game';
import { confirmPunished, confirmSafe, undecided } from '../tactics/confirm';
import { Scanner } from '../tactics/scanner';
import type { MistakeCard } from './card';

/** What the search for one sound move may cost. */
const MOST = { scans: 12, confirmations: 2 };
/** Up to here a player knows the moves by heart. */
const BOOK_PLIES = 4;

const fenBefore = ({ before }: Ply) => makeFen(before.toSetup());

/** Pairs a game's mistakes with sound moves from the same game, for "Safe or not?". */
export class SoundMoves {
  private readonly scanner: Scanner;
  /** The indexes of the moves whose positions are asked already. */
  private readonly used: Set<number>;

  constructor(
    private readonly engine: Engine,
    private readonly plies: Ply[],
    private readonly review: GameReview,
  ) {
    this.scanner = new Scanner(engine);
    this.used = new Set(review.mistakes.map(({ ply }) => ply - 1));
  }

  /** Undefined unless a clear reply punishes the move at `index`, and a sound one looks the same. */
  async pairFor(index: number): Promise<MistakeCard['asSafe']> {
    const mistake = this.plies[index];
    const punished = mistake && this.isUndecided(index) && (await confirmPunished(this.engine, mistake));
    if (!punished) return undefined;
    const ownMove = (move: Ply, at: number) => ({
      fen: fenBefore(move),
      ply: at + 1,
      move: move.san,
      tacticLevel: punished.level,
    });

    let confirmations = 0;
    for (const other of this.lookalikes(mistake, index).slice(0, MOST.scans)) {
      if (!(await this.scanner.holds(other))) continue;
      const replies = await confirmSafe(this.engine, other);
      if (replies) {
        this.used.add(other.ply);
        return {
          unsafe: { ...ownMove(mistake, index), ...punished.replies },
          sound: { ...ownMove(other, other.ply), ...replies },
        };
      }
      if (++confirmations === MOST.confirmations) break;
    }
    return undefined;
  }

  private isUndecided(index: number): boolean {
    const score = this.review.scores[index];
    return score !== undefined && undecided({ score, moves: [] }) !== undefined;
  }

  /** The moves that the player made come first, then those that they might have. The same piece is preferred. */
  private lookalikes(mistake: Ply, index: number) {
    const { plies, review } = this;
    const chancesAt = (at: number) => winningChances(review.scores[at] ?? { cp: 0 });
    const isAlike = ({ before }: Ply) =>
      before.turn === mistake.before.turn && before.isCheck() === mistake.before.isCheck();
    const candidates = plies.flatMap((played, at) => {
      if (at < BOOK_PLIES || this.used.has(at) || !isAlike(played) || !this.isUndecided(at)) return [];
      const planned = plies.slice(at, at + PLANNED_WITHIN_PLIES).map(({ move }) => move);
      const hasHeld = chancesAt(at) + chancesAt(at + 1) < DROPS.holds;
      return candidatesIn({ ply: at, position: played.before }, planned)
        .filter(({ san }) => hasHeld || san !== played.san)
        .map((candidate) => ({ ...candidate, wasPlayed: candidate.san === played.san }));
    });
    const manner = mannerOf(mistake);
    const rank = ({ wasPlayed, role }: (typeof candidates)[number]) =>
      (wasPlayed ? 0 : 1) + (role === mistake.role ? 0 : 0.5);
    return candidates
      .filter((candidate) => mannerOf(candidate) === manner)
      .sort((a, b) => rank(a) - rank(b) || b.appeal - a.appeal || Math.abs(a.ply - index) - Math.abs(b.ply - index));
  }
}
