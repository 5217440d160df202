import { InjectionToken } from '@angular/core';
import type { PracticeDatabase } from '@chessdrills/web/practice/database';

/** It is opened before the app starts. */
export const DATABASE = new InjectionToken<PracticeDatabase>('PracticeDatabase');
