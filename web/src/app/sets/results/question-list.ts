import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  signal,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import type { SetDetails, SetResults, SetSheet } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import { AddQuestions } from './add-questions';
import { QuestionCard } from './question-card';

@Component({
  selector: 'app-question-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, AddQuestions, QuestionCard],
  host: { class: 'stack' },
  template: `
    <div class="row apart">
      <label class="check">
        <input #box type="checkbox" [checked]="showsKey()" (change)="keyChoice.set(box.checked)" />
        Show the answers
      </label>
      @if (isOpen()) {
        <app-add-questions [set]="set()" />
      } @else {
        <p class="small soft">Someone has started, so the questions are fixed.</p>
      }
    </div>
    <ol>
      @for (question of sheet().questions; track $index + question.fen) {
        <li #card class="card" tabindex="-1">
          <app-question-card
            [number]="$index + 1"
            [question]="question"
            [tally]="results().questions[$index]"
            [showsKey]="showsKey()"
          >
            @if (isOpen() && $count > 1) {
              <app-action-dialog
                danger
                label="Take out"
                [subject]="'question ' + ($index + 1)"
                [heading]="'Take out question ' + ($index + 1) + '?'"
                [request]="takeOut($index + 1)"
              >
                <p>The questions after it move up by one.</p>
              </app-action-dialog>
            }
          </app-question-card>
        </li>
      }
    </ol>
  `,
  styles: `
    ol {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
      gap: 1rem;
    }
    li {
      padding: 1rem;
      scroll-margin-top: 0.5rem;
    }
  `,
})
export class QuestionList {
  readonly set = input.required<SetDetails>();
  readonly sheet = input.required<SetSheet>();
  readonly results = input.required<SetResults>();

  private readonly cards = viewChildren<ElementRef<HTMLElement>>('card');

  protected readonly isOpen = computed(() => this.results().players.length === 0);
  protected readonly keyChoice = signal<boolean | null>(null);
  /** Hidden at first, as whoever challenges a friend will want to play too. */
  protected readonly showsKey = computed(
    () => this.keyChoice() ?? this.results().questions.some(({ answered }) => answered > 0),
  );

  show(index: number): void {
    const card = this.cards()[index]?.nativeElement;
    card?.focus({ preventScroll: true });
    card?.scrollIntoView();
  }

  protected takeOut(number: number) {
    return () =>
      request('DELETE /sets/:id/questions/:number', {
        params: { id: this.set().id, number },
        confirmation: 'The question is taken out.',
      });
  }
}
