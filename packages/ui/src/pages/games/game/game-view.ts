import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { OwnGameReview } from '@chessdrills/contracts/http';
import { EvaluationGraph } from '../../../engine/evaluation-graph';
import { CountPipe } from '../../../numbers/quantities';
import { FrameBoard } from '../mistakes/frame-board';
import { CardActions } from './card-actions';
import { GameCursor } from './game-cursor';
import { GameSteps } from './game-steps';
import { GameTools } from './game-tools';
import { MarkedMoves } from './marked-moves';
import { MistakeNote } from './mistake-note';
import { keepPlyInAddress } from './ply-in-address';

/** A game's board and its review. Its content says why there is no review yet. */
@Component({
  selector: 'app-game-view',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CardActions, CountPipe, EvaluationGraph, FrameBoard, GameSteps, GameTools, MarkedMoves, MistakeNote],
  templateUrl: './game-view.html',
  styleUrl: './game-view.css',
})
export class GameView {
  readonly game = input.required<OwnGameReview>();
  readonly doubted = output();

  protected readonly cursor = new GameCursor(this.game);
  protected readonly names = computed(() => this.cursor.line().map(({ name }, ply) => (ply ? `After ${name}` : name)));
  protected readonly marked = computed(() => this.cursor.mistakes().map(({ ply }) => ply));
  protected readonly opponentMistakes = computed(
    () => this.game().review?.mistakes.filter(({ side }) => side !== this.game().side).length ?? 0,
  );

  constructor() {
    keepPlyInAddress(this.cursor);
  }
}
