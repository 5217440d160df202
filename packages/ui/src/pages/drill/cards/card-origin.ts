import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Store } from '@ngrx/store';
import { request } from '../../../api/request';
import { LeavesFocus } from '../../../keyboard/leaves-focus';
import { Notice } from '../../../notice/notice';
import { Change } from '../../../remote/change';
import { query } from '../../../remote/query';
import { SittingActions } from '../../../sitting/sitting.actions';
import { originText } from './words';

/** After an answer: the way to that moment of the player's game, and to drop the card if there is one. */
@Component({
  selector: 'app-card-origin',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LeavesFocus, Notice, RouterLink],
  template: `
    @if (asked()) {
      <p class="origin" aria-live="polite">{{ origin() }}</p>
    }
    <div class="row">
      <a [routerLink]="['/games', gameId()]" [queryParams]="{ ply: ply() }">See it in your game</a>
      @if (cardId(); as id) {
        <p>
          <span aria-live="polite">{{ isDropped() ? 'Card dropped. ' : '' }}</span>
          <button type="button" appLeavesFocus [attr.aria-disabled]="change.busy()" (click)="toggle(id)">
            {{ isDropped() ? 'Undo' : 'Drop this card' }}
          </button>
        </p>
      }
    </div>
    <app-notice [failure]="change.failure()" />
  `,
  styles: `
    :host {
      display: block;
      flex: none;
      max-width: 100%;
    }
    .origin {
      min-height: 1lh;
      font-weight: 600;
      overflow-wrap: anywhere;
    }
    .row {
      gap: 0 1rem;
      font-size: 0.875rem;
      line-height: 28px;
    }
    button {
      min-height: 28px;
      padding: 0;
      border: 0;
      background: none;
      color: var(--brand);
      text-decoration: underline;
      text-underline-offset: 0.18em;
    }
  `,
})
export class CardOrigin {
  readonly gameId = input.required<string>();
  readonly ply = input.required<number>();
  readonly cardId = input<string>();
  /** The move that was asked about, if the question did not say whose it was. */
  readonly asked = input<string>();

  private readonly store = inject(Store);
  private readonly game = query(() => request('GET /games/reviews/:id', { params: { id: this.gameId() } })).value;
  protected readonly change = new Change();

  protected readonly origin = computed(() => {
    const [game, asked] = [this.game(), this.asked()];
    return game && asked ? originText(game, this.ply(), asked) : '';
  });
  /** The game has the last word, as the card may have been dropped on its page before a return to this one. */
  protected readonly isDropped = linkedSignal(
    () => this.game()?.review?.mistakes.some(({ card }) => card?.isDropped && card.id === this.cardId()) ?? false,
  );

  protected async toggle(id: string): Promise<void> {
    this.store.dispatch(SittingActions.lingered());
    const body = { isDropped: !this.isDropped() };
    const changed = await this.change.send(request('PATCH /games/cards/:id', { params: { id }, body }));
    if (changed) this.isDropped.set(changed.value.isDropped);
  }
}
