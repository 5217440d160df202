import { ChangeDetectionStrategy, Component, computed, input, signal, ViewEncapsulation } from '@angular/core';
import { RouterLink } from '@angular/router';
import { turnText } from '@chessdrills/ui/pages/drill/result/result-words';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { NotFoundPage } from '@chessdrills/ui/shell/not-found-page';
import { WhenPipe } from '@chessdrills/ui/time/when';
import { AnswerBoard } from '../answer-board';
import { ownSet } from '../own-set';
import { AnswerSpace } from './answer-space';

const QUESTIONS_A_PAGE = 6;

@Component({
  selector: 'app-worksheet-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  // Its styles also take the site's frame off the paper. They go when the page does.
  encapsulation: ViewEncapsulation.None,
  imports: [AnswerBoard, AnswerSpace, NotFoundPage, QueryStatus, RouterLink, WhenPipe],
  templateUrl: './worksheet-page.html',
  styleUrl: './worksheet-page.css',
})
export default class WorksheetPage {
  readonly id = input.required<string>();

  protected readonly own = ownSet(this.id);
  protected readonly hasKey = signal(true);
  protected readonly turnText = turnText;
  protected readonly questions = computed(
    () => this.own.sheet.value()?.questions.map((question, i) => ({ ...question, number: i + 1 })) ?? [],
  );
  protected readonly pages = computed(() =>
    Array.from({ length: Math.ceil(this.questions().length / QUESTIONS_A_PAGE) }, (_, page) =>
      this.questions().slice(page * QUESTIONS_A_PAGE, (page + 1) * QUESTIONS_A_PAGE),
    ),
  );

  protected print(): void {
    window.print();
  }
}
