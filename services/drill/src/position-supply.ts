import type { CheckProgress, DrawPositionsResponse } from '@chessdrills/contracts/analysis';
import { present } from '@chessdrills/contracts/present';
import { positionKey, type Pool, type TakenPosition } from '@chessdrills/drills';
import { Refusal, type Clients } from '@chessdrills/runtime';
import type { PositionsInPlay } from './in-play';

const BATCH_SIZE = 64;
/** What is drawn from a chosen library serves one question, so less is drawn, and only once. */
const CHOSEN_BATCH_SIZE = 16;
/** How many positions are tried for one that the player has not seen, before the library is taken to be small. */
const MOST_TRIES = 2 * BATCH_SIZE;

function beingChecked({ checkedGames, games }: CheckProgress): Refusal {
  const [done, all] = [checkedGames, games].map((count) => count.toLocaleString('en-GB'));
  const message = `The engine is checking games to find your next question. Checked so far: ${done} of ${all}.`;
  return new Refusal('FAILED_PRECONDITION', 'POSITIONS_BEING_CHECKED', message);
}

/** The positions of one pool, fetched in batches so that asking rarely costs a call. */
class Stock {
  private stock: TakenPosition[] = [];
  private revision = '';
  private fetchedAt = 0;
  /** Set while the engine has games of the pool left to check. */
  private checking?: CheckProgress;
  private fetching?: Promise<void>;

  constructor(
    private readonly draw: () => Promise<DrawPositionsResponse>,
    private readonly whenEmpty: string,
    private readonly mostTries = MOST_TRIES,
  ) {}

  /** Returns a position that is not among the recent ones or, if no more are to come, the one seen longest ago. */
  async take({ recent, inPlay }: Draw, keepsKind = false): Promise<TakenPosition> {
    if (inPlay.revision !== this.revision && inPlay.askedAt > this.fetchedAt) this.stock = [];
    const lastSeen = ({ fen }: TakenPosition) => recent.lastIndexOf(positionKey(fen));
    let best = await this.next();
    for (let tries = 1; tries < this.mostTries && lastSeen(best) >= 0; tries++) {
      const other = await this.next();
      if (lastSeen(other) < lastSeen(best) && (!keepsKind || other.kind === best.kind)) best = other;
    }
    if (this.checking && lastSeen(best) >= 0) throw beingChecked(this.checking);
    return lastSeen(best) >= 0 ? { ...best, isRepeat: true } : best;
  }

  private async next(): Promise<TakenPosition> {
    for (;;) {
      const position = this.stock.pop();
      if (position) return position;
      await (this.fetching ??= this.fetch().finally(() => (this.fetching = undefined)));
    }
  }

  private async fetch(): Promise<void> {
    const { positions, revision, isPrivate, checking } = await this.draw();
    this.checking = checking;
    if (positions.length === 0 && checking) throw beingChecked(checking);
    if (positions.length === 0) throw new Refusal('FAILED_PRECONDITION', 'NO_POSITIONS', this.whenEmpty);
    this.stock = positions.map(({ payloadJson, ...drawn }) => ({
      ...drawn,
      payload: payloadJson ? (JSON.parse(payloadJson) as unknown) : undefined,
      source: present(drawn.source),
      isPrivate: isPrivate || undefined,
    }));
    this.revision = revision;
    this.fetchedAt = performance.now();
  }
}

export interface Draw {
  ranked: boolean;
  /** Empty for all the site's. */
  libraryId: string;
  token: string;
  /** The keys of the positions to avoid. */
  recent: number[];
  inPlay: PositionsInPlay;
}

export class PositionSupply {
  private readonly shared = new Map<string, Stock>();

  constructor(private readonly clients: Clients) {}

  /** `purpose` ends "has no position for …". */
  take(pool: Pool, purpose: string, draw: Draw): Promise<TakenPosition> {
    return this.stockOf(pool, purpose, draw).take(draw, pool.keepsShares);
  }

  /** A chosen library has no lasting stock, so analysis checks for each question that the player may use it. */
  private stockOf({ shares, needs, withGames }: Pool, purpose: string, { ranked, libraryId, token }: Draw): Stock {
    const { clients } = this;
    const request = { shares, neededKinds: needs, withGames, ranked };
    if (libraryId) {
      const draw = () => clients.analysis.drawPositions({ ...request, libraryId, count: CHOSEN_BATCH_SIZE }, { token });
      return new Stock(draw, `This library has no position for ${purpose}.`, CHOSEN_BATCH_SIZE);
    }
    const draw = () => clients.analysis.drawPositions({ ...request, count: BATCH_SIZE });
    const whenEmpty = ranked
      ? 'Ranked play is closed for now, as no library has a position for it. Your record is kept.'
      : `No published library has a position for ${purpose} at present.`;
    const key = JSON.stringify([request, purpose]);
    const stock = this.shared.get(key) ?? new Stock(draw, whenEmpty);
    this.shared.set(key, stock);
    return stock;
  }
}
