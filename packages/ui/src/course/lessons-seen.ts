import { inject, Injectable } from '@angular/core';
import type { TacticLessonId } from '@chessdrills/content/course/tactic-levels';
import type { Idea } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { PlayerActions } from '../session/session.actions';
import { session } from '../session/session.reducer';

/** The lessons that the signed-in player has seen. */
@Injectable({ providedIn: 'root' })
export class LessonsSeen {
  private readonly store = inject(Store);

  /** Returns them all, with these. */
  add(lessons: (Idea | TacticLessonId | 'mistake')[]): string[] {
    const { lessonsSeen } = this.store.selectSignal(session.selectPreferences)();
    const fresh = lessons.filter((lesson) => !lessonsSeen.includes(lesson));
    const change = { lessonsSeen: [...lessonsSeen, ...fresh] };
    if (fresh.length > 0) this.store.dispatch(PlayerActions.preferencesChanged({ change }));
    return change.lessonsSeen;
  }
}
