import { computed, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { request } from '../api/request';
import { query } from '../remote/query';
import { session } from '../session/session.reducer';
import { stepsOf } from './steps';

/** So that a page left open sees midnight pass, and reviews fall due. */
const REFRESH = { pollMillis: () => 5 * 60_000 };

/** What the player's day holds, in their own time zone, for as long as the component lasts. */
export function dayPlan() {
  const preferences = inject(Store).selectSignal(session.selectPreferences);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const today = query(() => request('GET /progress/today', { query: { timeZone } }), REFRESH);
  const openings = query(() => request('GET /openings/due'), REFRESH);

  /** Undefined until both are known, as the day must not be called done too soon. */
  const steps = computed(() => {
    const [day, due] = [today.value(), openings.value()];
    return day && due && stepsOf(day, due, preferences().level);
  });
  return {
    today: today.value,
    openings: openings.value,
    steps,
    failure: computed(() => today.failure() ?? openings.failure()),
    reload: () => [today, openings].forEach(({ reload }) => reload()),
  };
}
