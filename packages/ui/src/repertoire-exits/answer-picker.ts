import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import type { RepertoireExit } from '@chessdrills/contracts/http';
import { request } from '../api/request';
import { Board } from '../board/board';
import { MoveField } from '../board/move-field';
import { Notice } from '../notice/notice';
import { boardAfter, ENGINE_PATIENCE, judgementRequest } from '../refutation/judged-move';
import { MotifTags } from '../refutation/motif-tags';
import { RefutationArrows } from '../refutation/refutation-arrows';
import { askOnce } from '../remote/ask-once';
import { Change } from '../remote/change';
import { suggestedMoves } from './suggested-moves';
import { lastPly } from './words';

/** The player tries moves on a board, hears what the engine makes of each, and keeps one. */
@Component({
  selector: 'app-answer-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Board, MotifTags, MoveField, Notice, RefutationArrows],
  templateUrl: './answer-picker.html',
  styleUrl: './answer-picker.css',
})
export class AnswerPicker {
  readonly exit = input.required<RepertoireExit>();
  readonly added = output<string>();
  readonly cancelled = output();

  protected readonly change = new Change();
  protected readonly chosen = signal('');
  protected readonly suggestions = askOnce(() =>
    request('GET /openings/suggestions', { query: { fen: this.exit().fen }, ...ENGINE_PATIENCE }),
  );
  protected readonly judged = askOnce(() =>
    this.chosen() ? judgementRequest({ fen: this.exit().fen, move: this.chosen() }) : null,
  );
  protected readonly moves = computed(() => suggestedMoves(this.exit(), this.suggestions().value));
  protected readonly refutation = computed(() => this.judged().value?.refutation);
  protected readonly board = computed(() => {
    const exit = this.exit();
    if (this.chosen()) return boardAfter(exit.fen, this.chosen(), this.refutation());
    return { fen: exit.fen, move: lastPly(exit)?.move, arrows: [] };
  });
  protected readonly canAdd = computed(() => this.chosen() && !this.refutation() && !this.change.busy());

  protected choose(move: string): void {
    this.change.failure.set(null);
    this.chosen.set(move);
  }

  protected async add(): Promise<void> {
    if (!this.canAdd()) return;
    const [{ repertoireId: id, startFen, moves }, answer] = [this.exit(), this.chosen()];
    const adding = { params: { id }, body: { startFen, moves, answer }, ...ENGINE_PATIENCE };
    if (await this.change.send(request('POST /openings/repertoires/:id/answers', adding))) this.added.emit(answer);
  }
}
