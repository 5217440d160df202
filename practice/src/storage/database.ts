import { InjectionToken } from '@angular/core';
import type { PracticeDatabase } from '@chessdrills/ui/practice-data/database';

/** It is opened before the app starts. */
export const DATABASE = new InjectionToken<PracticeDatabase>('PracticeDatabase');
