import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { RecordedAnswer } from '@chessdrills/contracts/http';
import { Board } from '@chessdrills/ui/board/board';
import { pointOf } from '@chessdrills/ui/board/geometry';
import { MoveArrow } from '@chessdrills/ui/board/move-arrow';
import { Pill } from '@chessdrills/ui/count/pill';
import { Icon } from '@chessdrills/ui/icon/icon';
import { MOTIF_NAMES } from '@chessdrills/ui/refutation/motif-names';
import { IDEA_NAMES } from '../words';

/** Beyond this many, only the mistakes are marked. */
const MOST_PARTS = 8;
const COUNTS = /^(\d+)\|(\d+)$/;
const WORDS: Record<string, string> = { white: 'White wins', black: 'Black wins', draw: 'a draw', '': 'nothing' };

const inWords = (text: string) => WORDS[text] ?? text.replace(COUNTS, 'White\u00a0$1, Black\u00a0$2');

/** An answer of any drill on its board, and in words. */
@Component({
  selector: 'app-answer-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, Icon, MoveArrow, Pill, RouterLink],
  template: `
    @if (answer().fen; as fen) {
      <app-board [fen]="fen">
        @if (answer().move; as move) {
          <app-move-arrow [san]="move" />
        }
        @for (part of parts(); track $index) {
          @if (part.point; as point) {
            <div
              class="mark"
              [class.wrong]="!part.correct"
              [style.left.%]="point.x * 12.5"
              [style.top.%]="point.y * 12.5"
            >
              <app-icon [name]="part.correct ? 'tick' : 'cross'" />
              @if (part.counts; as counts) {
                <app-pill [white]="counts.white" [black]="counts.black" />
              }
            </div>
          }
        }
      </app-board>
      <div class="stack tight">
        <p class="small soft">
          {{ fen.includes(' b ') ? 'Black' : 'White' }} to move. {{ asked() }} {{ ideas() }} {{ motifs() }}
        </p>
        <ul class="parts">
          @for (part of parts(); track $index) {
            <li [class.wrong]="!part.correct">
              <app-icon [name]="part.correct ? 'tick' : 'cross'" />
              <span>{{ part.words }}</span>
            </li>
          } @empty {
            <li>{{ answer().parts.length ? 'Every square was right.' : 'Nothing hangs, and nothing was ticked.' }}</li>
          }
        </ul>
        <p><a routerLink="/board" [queryParams]="{ fen }">Open on the board</a></p>
        <ng-content />
      </div>
    } @else {
      <p class="soft">This position is the member’s own, so it is not shown.</p>
    }
  `,
  styleUrl: './answer-board.css',
})
export class AnswerBoard {
  readonly answer = input.required<Pick<RecordedAnswer, 'drill' | 'fen' | 'move' | 'parts' | 'ideas' | 'motifs'>>();

  protected readonly ideas = computed(() => {
    const names = this.answer().ideas.map((idea) => IDEA_NAMES[idea]?.toLowerCase());
    return names.length > 0 ? `Ideas: ${names.join(', ')}.` : '';
  });

  protected readonly asked = computed(() => {
    const { drill, move } = this.answer();
    return move ? `Is ${move} safe?` : drill === 'threat' ? 'What is threatened?' : '';
  });

  protected readonly motifs = computed(() => {
    const known: Record<string, string> = MOTIF_NAMES;
    const names = this.answer().motifs.map((motif) => (known[motif] ?? motif).toLowerCase());
    return names.length > 0 ? `Motifs: ${names.join(', ')}.` : '';
  });

  protected readonly parts = computed(() => {
    const { parts } = this.answer();
    return parts
      .filter(({ correct }) => !correct || parts.length <= MOST_PARTS)
      .map(({ square, right, given, correct }) => {
        const [, white, black] = COUNTS.exec(right) ?? [];
        const verdict = correct
          ? `${inWords(given)}, which is right`
          : `${inWords(given)}, but it is ${inWords(right)}`;
        return {
          correct,
          point: square ? pointOf(square, 'white') : null,
          counts: white ? { white: Number(white), black: Number(black) } : null,
          words: `${square ? `${square}: said` : 'Said'} ${verdict}.`,
        };
      });
  });
}
