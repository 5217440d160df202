import { DROPS, winningChances, type Ply } from '@chessdrills/chess';
import type { Engine } from '@chessdrills/engine';
import { makeFen } from 'chessops/fen';
import { candidatesIn, mannerOf, PLANNED_WITHIN_PLIES } from '../drills/safe/candidates';
import type { GameReview } from '../review/review-game';
import { bestLine, chancesOf, confirmHolds, holds, NODES } from '../tactics/confirm';
import type { MistakeCard } from './card';
import { punishmentsOf } from './punishments';

/** What the search for one sound move may cost. */
const MOST = { scans: 30, scansAPosition: 3, confirmations: 3 };
/** Up to here a player knows the moves by heart. */
const BOOK_PLIES = 4;
/** With chances below these, no move can be called safe. */
const LOST = -0.7;

/** Pairs a game's mistakes with sound moves from the same game, for "Safe or not?". An index counts its moves from 0. */
export class SoundMoves {
  /** The indexes whose positions are asked already. */
  private readonly used: Set<number>;

  constructor(
    private readonly engine: Engine,
    private readonly plies: Ply[],
    private readonly review: GameReview,
  ) {
    this.used = new Set(review.mistakes.map(({ ply }) => ply - 1));
  }

  /**
   * Undefined unless a clear reply punishes the move at `index`, and a sound one looks the same. `holding` are the
   * moves that hold in its place.
   */
  async pairFor(index: number, holding: string[]): Promise<MistakeCard['asSafe']> {
    const { engine } = this;
    const mistake = this.plies[index];
    const punished = mistake && (await punishmentsOf(engine, mistake));
    if (!punished) return undefined;
    const ownMove = ({ before, san }: Ply, at: number) => ({
      fen: makeFen(before.toSetup()),
      ply: at + 1,
      move: san,
      tacticLevel: punished.level,
    });

    let confirmations = 0;
    for (const other of this.lookalikes(mistake, index, holding).slice(0, MOST.scans)) {
      if (!holds(other, this.chancesAt(other.ply), await bestLine(engine, other.after, NODES.scan))) continue;
      const chances = chancesOf(await bestLine(engine, other.before, NODES.confirm));
      const replies = await confirmHolds(engine, other, chances);
      if (replies) {
        this.used.add(other.ply);
        const sound = { ...ownMove(other, other.ply), ...replies };
        return { unsafe: { ...ownMove(mistake, index), ...punished.replies }, sound };
      }
      if (++confirmations === MOST.confirmations) break;
    }
    return undefined;
  }

  private chancesAt(index: number): number {
    return winningChances(this.review.scores[index] ?? { cp: 0 });
  }

  /**
   * Moves that capture, check and attack as the mistake does. First come those that the player really made, with the
   * same piece, and with the game standing much the same. The mistake's own position serves too, so that to know a
   * position again is not to know the answer.
   */
  private lookalikes(mistake: Ply, index: number, holding: string[]) {
    const [{ plies }, manner] = [this, mannerOf(mistake)];
    const isAlike = ({ before }: Ply) =>
      before.turn === mistake.before.turn && before.isCheck() === mistake.before.isCheck();
    const found = plies.flatMap((played, at) => {
      if (at < BOOK_PLIES || (at !== index && this.used.has(at)) || !isAlike(played) || this.chancesAt(at) < LOST)
        return [];
      const planned = plies.slice(at, at + PLANNED_WITHIN_PLIES).map(({ move }) => move);
      const hasHeld = this.chancesAt(at) + this.chancesAt(at + 1) < DROPS.holds;
      const mayHold = ({ san }: Ply) => (at === index ? holding.includes(san) : hasHeld || san !== played.san);
      const apart = Math.abs(this.chancesAt(at) - this.chancesAt(index)) + Math.abs(at - index) / 40;
      return candidatesIn({ ply: at, position: played.before }, planned)
        .filter((candidate) => mannerOf(candidate) === manner && mayHold(candidate))
        .map((candidate) => {
          const unlike = (candidate.san === played.san ? 0 : 2) + (candidate.role === mistake.role ? 0 : 1);
          return { ...candidate, rank: unlike + apart };
        })
        .sort((a, b) => a.rank - b.rank || b.appeal - a.appeal)
        .slice(0, MOST.scansAPosition);
    });
    return found.sort((a, b) => a.rank - b.rank);
  }
}
