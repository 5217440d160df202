import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { isCrowded, positionFromFen } from '@chessdrills/chess';
import { explainExchange, explainSquare } from '@chessdrills/drills';
import type { Position, SquareName } from 'chessops';
import { Reasons } from '../../../count/reasons';
import { controlOf } from './control';
import { PieceBadge } from './piece-badge';

function whyNoneHang(position: Position): string {
  if (position.isCheck()) return 'not judged in check';
  return isCrowded(position) ? 'not judged with so many pieces aimed at one square' : 'none';
}

/** The overlay in words: which pieces are pinned or hang, and the picked square's reasons. */
@Component({
  selector: 'app-control-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PieceBadge, Reasons],
  template: `
    <div class="key small">
      @for (group of groups(); track group.kind) {
        <p>
          <app-piece-badge [kind]="group.kind" />
          {{ group.label }}:
          @for (it of group.squares; track it.square) {
            <button
              type="button"
              [attr.aria-label]="it.square + ', ' + group.kind + ' ' + it.piece"
              (click)="pick.emit(it.square)"
            >
              {{ it.square }}
            </button>
          } @empty {
            <span>{{ group.none }}</span>
          }
        </p>
      }
    </div>
    @if (explained(); as it) {
      <app-reasons [solved]="it.solved" />
      @if (it.exchange?.hanging) {
        <p class="small more">{{ it.exchange?.reason }}</p>
        <p class="small soft more">That counts only the captures on this square. Taking may still be a mistake.</p>
      }
      <button type="button" class="small all" (click)="pick.emit(null)">Show every square</button>
    } @else {
      <p class="small soft more">
        Each square has White’s count, then Black’s. Press one to see why. Hanging means losing the exchange on that
        square.
      </p>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 4px;
    }
    .key {
      display: flex;
      flex-wrap: wrap;
      gap: 0 1rem;
      padding: 0 4px;
    }
    .key p {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.3rem;
      min-height: 28px;
    }
    button {
      min-width: 28px;
      min-height: 26px;
      padding: 0 6px;
      border: 0;
      border-radius: 6px;
      background: var(--well);
      font-weight: 650;
    }
    .all {
      justify-self: start;
      margin: 2px 4px 0;
    }
    .more {
      padding: 0 4px;
    }
  `,
})
export class ControlPanel {
  readonly fen = input.required<string>();
  readonly picked = input.required<SquareName | null>();
  readonly pick = output<SquareName | null>();

  protected readonly groups = computed(() => {
    const control = controlOf(this.fen());
    const noneHang = whyNoneHang(positionFromFen(this.fen()));
    return [
      { kind: 'pinned', label: 'Pinned', squares: control.filter((it) => it.isPinned), none: 'none' },
      { kind: 'hanging', label: 'Hanging', squares: control.filter((it) => it.isHanging), none: noneHang },
    ] as const;
  });
  protected readonly explained = computed(() => {
    const [fen, square] = [this.fen(), this.picked()];
    return square && { solved: explainSquare(fen, square), exchange: explainExchange(fen, square) };
  });
}
