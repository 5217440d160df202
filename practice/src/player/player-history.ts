import { positionFromFen } from '@chessdrills/chess';
import type { PastAnswer } from '@chessdrills/contracts/http';
import {
  afterOtherDrill,
  cardAfter,
  cardKey,
  Cards,
  changeIn,
  drillOf,
  HISTORY_LENGTH,
  isFinished,
  isKeptInHistory,
  newSitting,
  NO_PROGRESS,
  NONE_RETIRED,
  NOT_PLAYED,
  pastAnswer,
  scheduleCard,
  weaknessToTrain,
  withAnswer,
  withAnswered,
  withoutRetired,
  withRated,
  withRecap,
  withSitting,
  withTodayAnswer,
  type Answered,
  type BestSittings,
  type CardSchedule,
  type DrillName,
  type PastRating,
  type PlayState,
  type Progress,
  type Ratings,
  type Sitting,
  type TodaySession,
} from '@chessdrills/drills';
import type { StoredResult } from '@chessdrills/ui/practice-data/database';

/** All that follows from a player's results, as the server's views follow from their events. */
export class PlayerHistory {
  /** Its progress and cards leave these positions out. */
  retired = NONE_RETIRED;
  bests: BestSittings = {};
  ratings: Ratings = {};
  /** Of the cards from the player's own games. */
  readonly schedules = new Map<string, CardSchedule>();
  private today?: TodaySession;
  private wholeProgress = NO_PROGRESS;
  private readonly allCards = new Cards();
  /** Several can be unfinished once two devices' results are merged. */
  private readonly unfinished = new Map<string, Sitting>();
  private readonly keptRatings: PastRating[] = [];
  private readonly latestRatings = new Map<DrillName, PastRating>();
  private version = 0;
  private latestSitting = '';
  private readonly history: Partial<Record<DrillName, PastAnswer[]>> = {};

  get progress(): Progress {
    return withoutRetired(this.wholeProgress, this.retired);
  }

  get cards(): Cards {
    return this.allCards.without(this.retired);
  }

  /** The sitting of the latest answer, unless that finished it. */
  get underWay(): { id: string; sitting: Sitting } | undefined {
    const sitting = this.unfinished.get(this.latestSitting);
    return sitting && { id: this.latestSitting, sitting };
  }

  get state(): PlayState {
    const { underWay, bests, ratings, today } = this;
    return { ...NOT_PLAYED, sitting: underWay?.sitting ?? null, bests, ratings, today };
  }

  get pastRatings(): PastRating[] {
    return [...this.keptRatings, ...this.latestRatings.values()];
  }

  /** Newest first. */
  pastAnswers(drill?: string): PastAnswer[] {
    const kept = Object.values(this.history).flat();
    return kept.filter((past) => !drill || past.drill === drill).sort((a, b) => b.version - a.version);
  }

  add({ result: { level, series, focus, sittingLength }, answered, sitting: id, today }: StoredResult): void {
    const { drill, error, millis, time } = answered;
    const past = { ...withRecap(pastAnswer(this.wholeProgress, answered)), version: ++this.version };
    this.history[drill] = [past, ...(this.history[drill] ?? [])].slice(0, HISTORY_LENGTH);
    // Before this answer, as its question was set.
    const trained = focus === 'weakSpot' ? weaknessToTrain(drill, this.wholeProgress) : undefined;
    this.wholeProgress = withAnswered(this.wholeProgress, answered);

    if (drill === 'opening') {
      const key = cardKey(positionFromFen(answered.fen));
      const review = { at: time, recalled: error === 0, millis, isShown: answered.isShown };
      this.allCards.set(key, cardAfter(this.allCards.get(key), review));
    }

    scheduleCard(this.schedules, answered);

    const rating = this.rate(answered);
    this.today = today ? withTodayAnswer(this.today, today, { ...answered, rating }) : afterOtherDrill(this.today);
    if (today) return;

    const { points } = drillOf(answered).mark(answered, answered.given);
    const before =
      this.unfinished.get(id) ?? newSitting({ lists: 'none', level: level ?? null, series, focus, ...trained });
    const sitting = withAnswer({ ...before, length: sittingLength }, { error, points }, millis, rating?.change);
    this.latestSitting = id;
    this.unfinished.delete(id);
    if (isFinished(sitting)) this.bests = withSitting(this.bests, sitting);
    else this.unfinished.set(id, sitting);
  }

  /** Returns its drill's rating with the change, if the answer is rated. */
  private rate(answered: Answered): ReturnType<typeof changeIn> {
    const [{ drill, time }, before] = [answered, this.ratings];
    this.ratings = withRated(before, answered);
    const [rating, changed] = [this.ratings[drill], changeIn(drill, before, this.ratings)];
    if (!rating || !changed) return undefined;
    this.latestRatings.set(drill, { ...rating, drill, time });
    if (isKeptInHistory(rating)) this.keptRatings.push({ ...rating, drill, time });
    return changed;
  }
}
