import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Autofocus } from '../../../keyboard/autofocus';
import { MainAction } from '../../../keyboard/main-action';
import type { VerdictText } from '../../../sitting/verdict-text';
import { Stage } from '../../../stage/stage';

/** All of a lesson but its board, its entry and its `lessonExplanation`, which are its content. */
@Component({
  selector: 'app-lesson-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, MainAction, RouterLink, Stage],
  templateUrl: './lesson-stage.html',
  styleUrl: './lesson-stage.css',
})
export class LessonStage {
  readonly drill = input.required<string>();
  readonly heading = input.required<string>();
  readonly announcement = input.required<string>();
  readonly exit = input('/lessons');
  /** It was looked up from a question, and ends there. */
  readonly goesBack = input(false);
  /** Null until the position is answered. */
  readonly verdict = input.required<VerdictText | null>();
  readonly isWrong = input.required<boolean>();
  readonly isLast = input.required<boolean>();
  /** Its address, if one is offered after the last position. */
  readonly nextLesson = input<string>();

  readonly skipped = output();
  readonly retried = output();
  readonly wentOn = output();
  /** The player has left for the next lesson. */
  readonly finished = output();
}
