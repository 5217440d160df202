import { positionFromFen } from '@chessdrills/chess';
import type { PastAnswer } from '@chessdrills/contracts/http';
import {
  cardAfter,
  cardKey,
  Cards,
  drillOf,
  HISTORY_LENGTH,
  ideaToTrain,
  isFinished,
  newSitting,
  NO_PROGRESS,
  NONE_RETIRED,
  NOT_PLAYED,
  pastAnswer,
  scheduleCard,
  withAnswer,
  withAnswered,
  withoutRetired,
  withRecap,
  withSitting,
  type BestSittings,
  type CardSchedule,
  type DrillName,
  type PlayState,
  type Progress,
  type Sitting,
} from '@chessdrills/drills';
import type { StoredResult } from '@chessdrills/ui/practice-data/database';

/** All that follows from a player's results, as the server's views follow from their events. */
export class PlayerHistory {
  /** Its progress and cards leave these positions out. */
  retired = NONE_RETIRED;
  bests: BestSittings = {};
  /** Of the cards from the player's own games. */
  readonly schedules = new Map<string, CardSchedule>();
  private wholeProgress = NO_PROGRESS;
  private readonly allCards = new Cards();
  /** Several can be unfinished once two devices' results are merged. */
  private readonly unfinished = new Map<string, Sitting>();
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
    return { ...NOT_PLAYED, sitting: this.underWay?.sitting ?? null, bests: this.bests };
  }

  /** Newest first. */
  pastAnswers(drill?: string): PastAnswer[] {
    const kept = Object.values(this.history).flat();
    return kept.filter((past) => !drill || past.drill === drill).sort((a, b) => b.version - a.version);
  }

  add({ result: { level, series, focus, sittingLength }, answered, sitting: id }: StoredResult): void {
    const { drill, error, millis, time } = answered;
    const past = { ...withRecap(pastAnswer(this.wholeProgress, answered)), version: ++this.version };
    this.history[drill] = [past, ...(this.history[drill] ?? [])].slice(0, HISTORY_LENGTH);
    // Before this answer, as its question was set.
    const idea = focus === 'weakSpot' ? ideaToTrain(this.wholeProgress) : undefined;
    this.wholeProgress = withAnswered(this.wholeProgress, answered);

    if (drill === 'opening') {
      const key = cardKey(positionFromFen(answered.fen));
      const review = { at: time, recalled: error === 0, millis, isShown: answered.isShown };
      this.allCards.set(key, cardAfter(this.allCards.get(key), review));
    }

    scheduleCard(this.schedules, answered);

    const { points } = drillOf(answered).mark(answered, answered.given);
    const before = this.unfinished.get(id) ?? newSitting({ lists: 'none', level: level ?? null, series, focus, idea });
    const sitting = withAnswer({ ...before, length: sittingLength }, { error, points }, millis);
    this.latestSitting = id;
    this.unfinished.delete(id);
    if (isFinished(sitting)) this.bests = withSitting(this.bests, sitting);
    else this.unfinished.set(id, sitting);
  }
}
