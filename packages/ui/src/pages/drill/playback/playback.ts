import { inject, makeEnvironmentProviders } from '@angular/core';
import { Actions, createEffect, ofType, provideEffects } from '@ngrx/effects';
import { createActionGroup, createFeature, createReducer, emptyProps, on, props, provideState } from '@ngrx/store';
import { concatWith, EMPTY, interval, map, switchMap, take, takeUntil, timer } from 'rxjs';
import { SittingActions, SittingApiActions } from '../../../sitting/sitting.actions';

/** Long enough to see a move slide, and what it took. */
export const MOVE_MILLIS = 900;
/** Long enough to see how a line ends. */
const END_MILLIS = 1_500;

export const PlaybackActions = createActionGroup({
  source: 'Playback',
  events: {
    /** With `restAt`, it goes back there once it has ended. */
    played: props<{ from: number; to: number; restAt?: number }>(),
    ticked: emptyProps(),
    steppedTo: props<{ ply: number }>(),
  },
});

/** Where a line of moves stands, as it plays itself out or is stepped through. */
interface PlaybackState {
  /** Null at the question's own position. */
  ply: number | null;
  /** It is playing until it reaches this. */
  playingTo: number | null;
}

const initial: PlaybackState = { ply: null, playingTo: null };
const NEW_QUESTION = [SittingApiActions.questionOpened, SittingActions.reopened, SittingActions.left] as const;

function playing(ply: number, to: number | null): PlaybackState {
  return { ply, playingTo: ply === to ? null : to };
}

export const playback = createFeature({
  name: 'playback',
  reducer: createReducer(
    initial,
    on(...NEW_QUESTION, () => initial),
    on(PlaybackActions.played, (_, { from, to }) => playing(from, to)),
    on(PlaybackActions.ticked, ({ ply, playingTo }) => playing((ply ?? 0) + 1, playingTo)),
    on(PlaybackActions.steppedTo, (_, { ply }) => playing(ply, null)),
  ),
});

const effects = {
  tick: createEffect(
    (actions = inject(Actions)) =>
      actions.pipe(
        ofType(PlaybackActions.played),
        switchMap(({ from, to, restAt = to }) =>
          interval(MOVE_MILLIS).pipe(
            take(to - from),
            map(() => PlaybackActions.ticked()),
            concatWith(
              restAt === to ? EMPTY : timer(END_MILLIS).pipe(map(() => PlaybackActions.steppedTo({ ply: restAt }))),
            ),
            takeUntil(actions.pipe(ofType(PlaybackActions.steppedTo, ...NEW_QUESTION))),
          ),
        ),
      ),
    { functional: true },
  ),
};

export function providePlayback() {
  return makeEnvironmentProviders([provideState(playback), provideEffects(effects)]);
}
