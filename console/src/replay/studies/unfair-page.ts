import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { withoutCounters } from '@chessdrills/chess';
import { request } from '@chessdrills/ui/api/request';
import { ActionDialog } from '@chessdrills/ui/remote/action-dialog';
import type { Fields } from '@chessdrills/ui/remote/fields';
import { query } from '@chessdrills/ui/remote/query';
import { hasRole } from '@chessdrills/ui/session/has-role';
import { AnswerBoard } from '../member/answer-board';
import { FigureChart, rowsOf } from './figure-chart';
import { Study } from './study';
import { StudyFrame } from './study-frame';
import { FORMATS, nameOf } from './words';

@Component({
  selector: 'app-unfair-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionDialog, AnswerBoard, FigureChart, StudyFrame],
  template: `
    <app-study-frame question="Which questions are unfair?" [of]="study">
      @if (questions().length > 0) {
        <section class="card stack" aria-labelledby="agreement">
          <h3 id="agreement">Where most strong players gave one wrong answer</h3>
          <app-figure-chart
            caption="Agreement on a wrong answer"
            by="Question"
            measure="Agreed"
            unit="player"
            [rows]="questions()"
          />
        </section>
      }
      @for (it of questions(); track it.label) {
        <article class="card stack tight" [attr.aria-label]="it.label">
          <div class="row">
            <h3>{{ it.label }}</h3>
            @if (it.isRetired) {
              <span class="tag">Retired</span>
            } @else if (!it.figure.standsOut) {
              <span class="tag">Could be chance</span>
            }
          </div>
          <app-answer-board [answer]="it.answer">
            <p>{{ it.evidence }}</p>
            @if (!it.isRetired && isOperator()) {
              <app-action-dialog
                label="Retire position"
                heading="Retire this position?"
                reason="optional"
                [subject]="it.label"
                [request]="it.retire"
              >
                <p>No drill asks it any longer. Past answers stand, and you can restore it under Reports.</p>
              </app-action-dialog>
            } @else if (!it.isRetired) {
              <p class="small soft">An operator can retire it here. Send them this page’s link.</p>
            }
          </app-answer-board>
        </article>
      }
      @if (usual().length > 0) {
        <section class="card stack" aria-labelledby="usual">
          <h3 id="usual">What strong players usually miss</h3>
          <app-figure-chart caption="Strong players’ misses" by="Drill" measure="Missed" unit="case" [rows]="usual()" />
          <p class="small soft">
            The strong are the upper half of those with 20 rated answers in the drill. Only a first try counts, and a
            question takes five of them.
          </p>
        </section>
      }
    </app-study-frame>
  `,
  styleUrl: './study.css',
})
export class UnfairPage {
  protected readonly study = new Study('unfair');
  protected readonly isOperator = hasRole('operator');
  private readonly retired = query(() => request('GET /retired-positions'));

  protected readonly usual = computed(() =>
    rowsOf(this.study.figures({ measure: 'missRate' }), ({ drill }) => nameOf(drill)),
  );
  protected readonly questions = computed(() => {
    const retired = this.retired.value()?.fens.map(withoutCounters);
    return this.study.figures({ measure: 'agreement' }).flatMap((figure, index) => {
      const { drill, question, count, others } = figure;
      if (!question) return [];
      const { fen, move, square, agreed } = question;
      const usually = others === undefined ? '' : ` They miss ${FORMATS.share(others)} of such questions otherwise.`;
      return {
        figure,
        label: `${index + 1}. ${[nameOf(drill), move ?? square].filter(Boolean).join(', ')}`,
        answer: { drill, fen, move, parts: [{ ...question, correct: false }], ideas: [], motifs: [] },
        evidence: `${agreed} of ${count} strong players said so.${usually}`,
        isRetired: retired?.includes(withoutCounters(fen)) ?? question.retired,
        retire: ({ reason }: Fields) =>
          request('POST /admin/retired-positions', { body: { fen, reason }, confirmation: 'Position retired.' }),
      };
    });
  });
}
