import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { Router } from '@angular/router';
import { LESSONS } from '@chessdrills/content/course/lessons';
import { lessonsDue } from '@chessdrills/content/course/levels';
import { explainSquare, ideaLevel, IDEAS, LEVELS, type Idea } from '@chessdrills/drills';
import { Store } from '@ngrx/store';
import { Arrows } from '../../board/arrows';
import { Board } from '../../board/board';
import { BoardMarks } from '../../count/board-marks';
import { Reasons } from '../../count/reasons';
import { MainAction } from '../../keyboard/main-action';
import { LessonsSeen } from '../../course/lessons-seen';
import { wayBack } from '../../course/way-back';
import { session } from '../../session/session.reducer';
import { Choice } from '../../forms/choice';
import { Stage } from '../../stage/stage';
import { SquarePicker } from './square-picker';
import { VisitorLessons } from './visitor-lessons';

@Component({
  selector: 'app-lesson-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Arrows, Board, BoardMarks, Choice, MainAction, Reasons, SquarePicker, Stage],
  templateUrl: './lesson-page.html',
  styleUrl: './lesson-page.css',
})
export class LessonPage {
  readonly idea = input.required<Idea>();
  /** The level that is waiting to open, when the lesson comes on the way to it. */
  readonly level = input(undefined, { transform: (text?: string) => LEVELS.find((level) => `${level}` === text) });
  /** "ranked" when it was looked up on the way to ranked play, and "explanation" when one offered it. */
  readonly from = input<string>();
  /** From the address: the page whose question it was looked up from. */
  readonly back = input(undefined, { transform: wayBack });

  private readonly store = inject(Store);
  private readonly router = inject(Router);
  private readonly location = inject(Location);
  private readonly visitor = inject(VisitorLessons);
  private readonly lessonsSeen = inject(LessonsSeen);
  private readonly preferences = this.store.selectSignal(session.selectPreferences);
  protected readonly account = this.store.selectSignal(session.selectAccount);

  protected readonly lesson = computed(() => ({ ...LESSONS[this.idea()], level: ideaLevel(this.idea()) }));
  protected readonly options = computed(() => this.lesson().examples.map((value) => ({ value, label: value.label })));
  protected readonly example = linkedSignal(() => this.lesson().examples[0]);
  protected readonly square = linkedSignal(() => this.example().square);
  protected readonly solved = computed(() => explainSquare(this.example().fen, this.square()));
  protected readonly marks = computed(() => [{ ...this.solved(), current: true }]);

  /** On the way to a level, the lessons still due for it; otherwise the rest of the course. */
  protected readonly following = computed(() => {
    const level = this.level();
    if (level)
      return lessonsDue(level, [
        ...this.preferences().lessonsSeen,
        ...(this.account() ? [] : this.visitor.seen),
        this.idea(),
      ]);
    return IDEAS.slice(IDEAS.indexOf(this.idea()) + 1);
  });

  protected goOn(): void {
    this.markSeen([this.idea()]);
    const [next] = this.following();
    if (next)
      void this.router.navigate(['/lessons', next], {
        queryParamsHandling: 'preserve',
        replaceUrl: Boolean(this.level() ?? this.back()),
      });
    else this.practise();
  }

  protected backToRanked(): void {
    this.markSeen([this.idea()]);
    void this.router.navigate(['/drill/ranked']);
  }

  protected skip(): void {
    this.markSeen([this.idea(), ...this.following()]);
    this.practise();
  }

  protected practise(): void {
    this.markSeen([this.idea()]);
    const back = this.back();
    // Only the browser's Back brings an explanation back, and a new tab has nowhere to go back to.
    const hasCome = Boolean(this.router.lastSuccessfulNavigation()?.previousNavigation);
    if (back && hasCome && this.from() === 'explanation') return this.location.back();
    if (back) return void this.router.navigate([back], { replaceUrl: true });
    const level = this.level() ?? this.lesson().level;
    const [drill, replaceUrl] = [`/drill/level/${level}`, Boolean(this.level())];
    if (this.account()) return void this.router.navigate([drill], { replaceUrl });
    const next = `${drill}?seen=${[...this.visitor.seen].join()}`;
    void this.router.navigate(['/sign-up'], { queryParams: { next }, replaceUrl });
  }

  private markSeen(ideas: Idea[]): void {
    if (this.account()) this.lessonsSeen.add(ideas);
    else ideas.forEach((idea) => this.visitor.seen.add(idea));
  }
}
