import { InjectionToken, type Type } from '@angular/core';
import { TodayNext } from '../today/today-next';

/** Where an app suggests going once a sitting is over. The site's suggestion loads with the first sitting. */
export const AFTER_SITTING = new InjectionToken<Type<unknown>>('After a sitting', { factory: () => TodayNext });
