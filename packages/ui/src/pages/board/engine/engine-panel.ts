import { ChangeDetectionStrategy, Component, computed, ElementRef, inject, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Store } from '@ngrx/store';
import { map, startWith, switchMap, timer } from 'rxjs';
import { gameLine } from '../../../game/game-line';
import { Notice } from '../../../notice/notice';
import { MotifTags } from '../../../refutation/motif-tags';
import { BoardActions } from '../board.actions';
import { BoardAnalysis } from './board-analysis';
import { noThreatText, summaryOf, verdictOn, whyNoEvaluation } from './engine-words';
import { EvaluationBar } from './evaluation-bar';
import type { Subject } from './examine';

/** The later moves of an engine's line are less and less sure. */
const SHOWN_PLIES = 6;
/** A screen reader is told nothing about the positions that the player only steps through. */
const QUIET_MILLIS = 1_000;

/** The evaluation, the best line, the last move's verdict and the threat. */
@Component({
  selector: 'app-engine-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [EvaluationBar, MotifTags, Notice],
  host: { role: 'region', 'aria-label': 'Engine', tabindex: '-1' },
  templateUrl: './engine-panel.html',
  styleUrl: './engine-panel.css',
})
export class EnginePanel {
  readonly subject = input.required<Subject>();

  private readonly store = inject(Store);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly analysis = inject(BoardAnalysis);
  protected readonly verdictOn = verdictOn;
  protected readonly whyNone = computed(() => whyNoEvaluation(this.subject()));
  protected readonly noThreat = computed(() => noThreatText(this.subject().fen));

  private readonly moves = computed(() => this.analysis.findings().best?.line.slice(0, SHOWN_PLIES) ?? []);
  protected readonly line = computed(() =>
    gameLine({ tags: {}, startFen: this.subject().fen, moves: this.moves() }).slice(1),
  );

  protected readonly announcement = toSignal(
    toObservable(computed(() => summaryOf(this.subject(), this.analysis.findings()))).pipe(
      switchMap((summary) =>
        timer(QUIET_MILLIS).pipe(
          map(() => summary),
          startWith(''),
        ),
      ),
    ),
  );

  protected playLine(plies: number): void {
    this.play({ moves: this.moves().slice(0, plies) });
  }

  protected play(line: { moves: string[]; instead?: boolean }): void {
    // The button that was pressed is about to go.
    this.host.focus({ preventScroll: true });
    this.store.dispatch(BoardActions.linePlayed(line));
  }

  protected retry(): void {
    this.host.focus({ preventScroll: true });
    this.analysis.failure.set(null);
  }
}
