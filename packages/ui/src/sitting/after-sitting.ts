import { InjectionToken, type Type } from '@angular/core';

/** What an app adds to the summary of a sitting, or of Today. */
export const AFTER_SITTING = new InjectionToken<Type<unknown> | null>('After a sitting', { factory: () => null });
