import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { OwnMistake } from '@chessdrills/contracts/http';
import { request } from '../../../api/request';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { Notice } from '../../../notice/notice';
import { Change } from '../../../remote/change';

/** Trains the card of one of the player's mistakes, drops it or restores it. */
@Component({
  selector: 'app-card-actions',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, RouterLink],
  host: { class: 'stack tight' },
  template: `
    @if (card(); as card) {
      <div class="row">
        @if (card.isDropped) {
          <p class="small soft">You dropped this card, so it is not asked.</p>
        } @else {
          <a class="button compact primary" [routerLink]="training" [queryParams]="{ card: card.id }"
            >Train this position</a
          >
        }
        <button type="button" class="button compact" [attr.aria-disabled]="change.busy()" (click)="toggle(card)">
          {{ card.isDropped ? 'Restore card' : 'Drop card' }}
        </button>
      </div>
      <app-notice [failure]="change.failure()" />
    } @else if (mayCome()) {
      <p class="small soft">The cards of this game are being made…</p>
    } @else {
      <p class="small soft">This mistake has no card. Only one with a clear answer is trained.</p>
    }
  `,
  styles: `
    :host {
      margin-top: 0.25rem;
    }
    .row {
      flex-wrap: nowrap;
      gap: 0.5rem;
    }
    .row > :first-child {
      flex: 1;
    }
  `,
})
export class CardActions {
  readonly card = input.required<OwnMistake['card']>();
  readonly mayCome = input.required<boolean>();

  protected readonly training = CATALOGUE.mistake.path;
  protected readonly change = new Change();

  protected toggle({ id, isDropped }: NonNullable<OwnMistake['card']>): void {
    const confirmation = isDropped ? 'The card was restored.' : 'The card was dropped.';
    void this.change.send(
      request('PATCH /games/cards/:id', { params: { id }, body: { isDropped: !isDropped }, confirmation }),
    );
  }
}
