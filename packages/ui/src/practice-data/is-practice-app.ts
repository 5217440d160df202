import { InjectionToken } from '@angular/core';

/** There a page has no account, lists or operators to speak of. */
export const IS_PRACTICE_APP = new InjectionToken<boolean>('Is the practice app', { factory: () => false });
