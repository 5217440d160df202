import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, signal } from '@angular/core';
import { Router } from '@angular/router';
import { exampleQuestion } from '@chessdrills/content/course/tactic-examples';
import { TACTIC_LESSONS } from '@chessdrills/content/course/tactic-lessons';
import { lessonId, lessonPath, TACTIC_LEVEL_NAMES, type TacticDrill } from '@chessdrills/content/course/tactic-levels';
import { tacticLevelOf, type TacticLevel } from '@chessdrills/drills';
import { explainTactic, withMotifs } from '@chessdrills/drills/tactics/explain';
import { isRight } from '@chessdrills/drills/tactics/question';
import { Store } from '@ngrx/store';
import { LessonsSeen } from '../../../course/lessons-seen';
import { wayBack } from '../../../course/way-back';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { session } from '../../../session/session.reducer';
import { LessonStage } from './lesson-stage';
import { sceneOf } from './scene';
import { linesOf, replyIn, type Solution, type TacticAnswer } from './solution';
import { TacticBoard } from './tactic-board';
import { TacticEntry } from './tactic-entry';
import { TacticExplanation } from './tactic-explanation';
import { spokenTask, spokenVerdict, truthOf, wordingOf } from './words';

/** A few sentences, and positions that are answered as in the drill. It needs no account, and records no answer. */
@Component({
  selector: 'app-tactic-lesson-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LessonStage, TacticBoard, TacticEntry, TacticExplanation],
  templateUrl: './lesson-page.html',
  styleUrl: './lesson-text.css',
})
export class TacticLessonPage {
  readonly drill = input.required<TacticDrill>();
  readonly level = input.required<TacticLevel>();
  /** From the address: "drill" when the lesson comes on the way to a sitting, and that sitting's library. */
  readonly from = input<string>();
  readonly library = input<string>();
  /** From the address: the page whose question it was looked up from. */
  readonly back = input(undefined, { transform: wayBack });

  private readonly router = inject(Router);
  private readonly lessonsSeen = inject(LessonsSeen);
  private readonly account = inject(Store).selectSignal(session.selectAccount);

  protected readonly name = computed(() => CATALOGUE[this.drill()].name);
  protected readonly path = computed(() => CATALOGUE[this.drill()].path);
  protected readonly title = computed(() => TACTIC_LEVEL_NAMES[this.level()]);
  protected readonly lesson = computed(() => TACTIC_LESSONS[this.drill()][this.level()]);
  protected readonly nextLesson = computed(() => {
    const next = tacticLevelOf(this.level() + 1);
    return next && lessonPath(this.drill(), next);
  });

  protected readonly index = signal(0);
  protected readonly isLast = computed(() => this.index() === this.lesson().examples.length - 1);
  private readonly question = computed(() => {
    const { examples } = this.lesson();
    return withMotifs(exampleQuestion(this.drill(), examples[this.index()] ?? examples[0]));
  });
  protected readonly scene = computed(() => sceneOf(this.question()));
  protected readonly given = signal<TacticAnswer | null>(null);
  protected readonly replying = linkedSignal({ source: this.given, computation: () => false });

  protected readonly solution = computed((): Solution | null => {
    const [question, answer] = [this.question(), this.given()];
    const given = answer && { safe: 'safe' in answer, reply: replyIn(answer) };
    return given && { ...explainTactic(question, given), error: isRight(question, given) ? 0 : 1 };
  });
  protected readonly line = computed(() => {
    const solution = this.solution();
    return solution ? linesOf(solution)[0] : undefined;
  });
  protected readonly verdict = computed(() => {
    const [scene, solution] = [this.scene(), this.solution()];
    return solution && { detail: truthOf(scene, solution), ...wordingOf(scene, solution) };
  });
  protected readonly announcement = computed(() => {
    const [solution, verdict] = [this.solution(), this.verdict()];
    if (solution && verdict) return spokenVerdict(verdict, solution);
    const task = spokenTask(this.scene(), this.replying());
    return this.index() === 0 && !this.replying() ? `${this.lesson().text} ${task}` : task;
  });

  protected goOn(): void {
    if (this.isLast()) return this.practise();
    this.index.update((index) => index + 1);
    this.given.set(null);
  }

  protected markSeen(): void {
    if (this.account()) this.lessonsSeen.add([lessonId(this.drill(), this.level())]);
  }

  protected practise(): void {
    this.markSeen();
    const back = this.back();
    if (back) return void this.router.navigate([back], { replaceUrl: true });
    const queryParams = { level: this.level(), library: this.library() };
    const replaceUrl = Boolean(this.from());
    if (this.account()) return void this.router.navigate([this.path()], { queryParams, replaceUrl });
    const next = this.router.createUrlTree([this.path()], { queryParams: { ...queryParams, seen: 1 } }).toString();
    void this.router.navigate(['/sign-up'], { queryParams: { next } });
  }
}
