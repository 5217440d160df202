import { Injectable } from '@angular/core';
import type { Idea } from '@chessdrills/drills';

/** The lessons that a visitor has read, which go with them to their account. */
@Injectable({ providedIn: 'root' })
export class VisitorLessons {
  readonly seen = new Set<Idea>();
}
