import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, signal } from '@angular/core';
import { Router } from '@angular/router';
import { mistakeQuestion } from '@chessdrills/content/course/mistake-examples';
import { MISTAKE_LESSON } from '@chessdrills/content/course/mistake-lesson';
import { acceptedMoves } from '@chessdrills/drills/cards/card';
import { explainMistake } from '@chessdrills/drills/drills/mistake/explain';
import { Store } from '@ngrx/store';
import { LessonsSeen } from '../../../course/lessons-seen';
import { wayBack } from '../../../course/way-back';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { session } from '../../../session/session.reducer';
import { LessonStage } from '../tactics/lesson-stage';
import { sceneOf } from '../tactics/scene';
import { replyIn, type TacticAnswer } from '../tactics/solution';
import { TacticEntry } from '../tactics/tactic-entry';
import { spokenTask } from '../tactics/words';
import { MistakeBoard } from './mistake-board';
import { MistakeExplanation } from './mistake-explanation';
import { partShown, partsOf } from './parts';
import type { MistakeSolution } from './solution';
import { missText, spokenVerdict, wordingOf } from './words';

/** A few sentences, and mistakes that are answered as in the drill. It needs no account, and records no answer. */
@Component({
  selector: 'app-mistake-lesson-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LessonStage, MistakeBoard, MistakeExplanation, TacticEntry],
  templateUrl: './lesson-page.html',
  styleUrl: '../tactics/lesson-text.css',
})
export class MistakeLessonPage {
  /** From the address: the page whose question it was looked up from. */
  readonly back = input(undefined, { transform: wayBack });

  private readonly router = inject(Router);
  private readonly lessonsSeen = inject(LessonsSeen);
  private readonly account = inject(Store).selectSignal(session.selectAccount);
  protected readonly drill = CATALOGUE.mistake;
  protected readonly lesson = MISTAKE_LESSON;
  protected readonly missText = missText;

  protected readonly index = signal(0);
  protected readonly isLast = computed(() => this.index() === this.lesson.examples.length - 1);
  private readonly question = computed(() =>
    mistakeQuestion(this.lesson.examples[this.index()] ?? this.lesson.examples[0]),
  );
  protected readonly scene = computed(() => sceneOf({ ...this.question(), drill: 'mistake' }));
  protected readonly given = signal<TacticAnswer | null>(null);
  protected readonly chosen = linkedSignal<unknown, number | null>({ source: this.given, computation: () => null });

  protected readonly solution = computed((): MistakeSolution | null => {
    const [question, answer] = [this.question(), this.given()];
    const move = (answer && replyIn(answer)) ?? '';
    return answer && { ...explainMistake(question, move), error: acceptedMoves(question).includes(move) ? 0 : 1 };
  });
  protected readonly verdict = computed(() => {
    const solution = this.solution();
    return solution && wordingOf(solution);
  });
  protected readonly parts = computed(() => {
    const solution = this.solution();
    return solution ? partsOf(this.question().fen, solution) : [];
  });
  protected readonly part = computed(() => {
    const solution = this.solution();
    return solution ? partShown(this.parts(), this.chosen(), solution) : undefined;
  });
  protected readonly announcement = computed(() => {
    const solution = this.solution();
    if (solution) return spokenVerdict(wordingOf(solution), solution);
    const task = spokenTask(this.scene(), false);
    return this.index() === 0 ? `${this.lesson.text} ${task}` : task;
  });

  protected goOn(): void {
    if (this.isLast()) return this.practise();
    this.index.update((index) => index + 1);
    this.given.set(null);
  }

  protected practise(): void {
    const back = this.back();
    if (back) return void this.router.navigate([back], { replaceUrl: true });
    if (!this.account()) return void this.router.navigate(['/sign-up'], { queryParams: { next: this.drill.path } });
    this.lessonsSeen.add(['mistake']);
    void this.router.navigate([this.drill.path]);
  }
}
