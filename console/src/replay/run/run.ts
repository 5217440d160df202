import { computed, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Replay, ReplayRequest } from '@chessdrills/contracts/http';
import { Api } from '@chessdrills/ui/api/api';
import { toFailure, type Failure } from '@chessdrills/ui/api/failure';
import { asyncScheduler, catchError, EMPTY, filter, Subject, switchMap, takeUntil, tap, throttleTime } from 'rxjs';
import { follow } from './follow';

/** How often a dragged slider starts a run. */
const THROTTLE_MILLIS = 180;

type Phase = 'idle' | 'working' | 'cancelled';

/** The page's replay. It lasts as long as its component, and starts again when a signal in `describe` changes. */
export class Run {
  private readonly api = inject(Api);
  private readonly request;
  /** Null cancels. */
  private readonly requests = new Subject<ReplayRequest | null>();
  private latest: ReplayRequest | null = null;

  readonly phase = signal<Phase>('idle');
  /** The latest news of the run under way. */
  readonly progress = signal<Replay | null>(null);
  /** It has outlasted one wait for its end. */
  readonly isSlow = signal(false);
  readonly failure = signal<Failure | null>(null);
  /** The last run that finished. It stays on screen while the next one works. */
  readonly result = signal<Replay | null>(null);
  /** Whether the result is that of the parameters on screen. */
  readonly isCurrent = computed(() => this.phase() === 'idle' && !this.failure() && this.result() !== null);

  constructor(describe: () => ReplayRequest, { atOnce = true } = {}) {
    this.request = computed(describe, { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
    effect(() => {
      this.request();
      if (atOnce) untracked(() => this.start());
    });
    this.requests
      .pipe(
        throttleTime(THROTTLE_MILLIS, asyncScheduler, { leading: true, trailing: true }),
        switchMap((request) => (request ? this.watch(request) : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe();
  }

  start(): void {
    this.reset('working');
    this.latest = { ...this.request() };
    this.requests.next(this.latest);
  }

  cancel(): void {
    this.phase.set('cancelled');
    this.requests.next(null);
  }

  private watch(request: ReplayRequest) {
    return follow(this.api, request).pipe(
      tap((replay) => {
        // An earlier request of a slider that is still moving is worth showing on the way.
        if (replay.state === 'done') this.result.set(replay);
        if (request === this.latest) this.update(replay);
      }),
      catchError((error) => {
        this.fail(toFailure(error));
        return EMPTY;
      }),
      takeUntil(this.requests.pipe(filter((next) => next === null))),
    );
  }

  private update(replay: Replay): void {
    switch (replay.state) {
      case 'done':
        return this.reset('idle');
      case 'cancelled':
        return this.phase.set('cancelled');
      case 'failed':
        return this.fail({ outage: false, reason: null, detail: replay.failure ?? '' });
      default:
        this.isSlow.set(this.progress() !== null);
        this.progress.set(replay);
    }
  }

  private reset(phase: Phase): void {
    this.phase.set(phase);
    this.progress.set(null);
    this.isSlow.set(false);
    this.failure.set(null);
  }

  private fail(failure: Failure): void {
    this.phase.set('idle');
    this.failure.set(failure);
  }
}
