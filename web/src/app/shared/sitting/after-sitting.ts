import { InjectionToken, type Type } from '@angular/core';
import { TodayNext } from '../today/today-next';

/** Where an app suggests going once a sitting is over. One that provides none suggests nothing. */
export const AFTER_SITTING = new InjectionToken<Type<unknown> | null>('After a sitting', { factory: () => null });
