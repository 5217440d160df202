import { ChangeDetectionStrategy, Component, input, output, type WritableSignal } from '@angular/core';
import type { QuestionOf } from '@chessdrills/contracts/http';
import { RESULTS, type Result } from '@chessdrills/drills';
import { Autofocus } from '../../../keyboard/autofocus';
import { isFreeEnter, isPlainKey } from '../../../keyboard/keys';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { MoveStepper } from '../playback/move-stepper';
import { RESULT_WORDS, turnText } from './result-words';

/** A guess is picked and then submitted, so that a stray tap costs no points. */
@Component({
  selector: 'app-result-entry',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, LeavesFocus, MoveStepper],
  host: { class: 'panel', '(document:keydown)': 'onKey($event)' },
  templateUrl: './result-entry.html',
  styleUrls: ['../parts.css', './result-entry.css'],
})
export class ResultEntry {
  readonly question = input.required<QuestionOf<'result'>>();
  readonly guess = input.required<WritableSignal<Result | null>>();
  /** How many moves before the question's position the board stands. */
  readonly earlier = input.required<number>();
  readonly locked = input.required<boolean>();
  readonly submitted = output<Result>();

  protected readonly results = RESULTS;
  protected readonly words = RESULT_WORDS;
  protected readonly turnText = turnText;

  protected pick(guess: Result): void {
    this.guess().set(guess);
  }

  protected submit(): void {
    const guess = this.guess()();
    if (guess) this.submitted.emit(guess);
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.locked() || event.repeat || !isPlainKey(event)) return;
    const key = event.key.toUpperCase();
    const guess = RESULTS.find((known, i) => key === RESULT_WORDS[known].key || key === `${i + 1}`);
    if (guess) this.pick(guess);
    else if (isFreeEnter(event)) this.submit();
  }
}
