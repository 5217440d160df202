import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Store } from '@ngrx/store';
import { request } from '../../../api/request';
import { CATALOGUE } from '../../../drill-tiles/drill-catalogue';
import { Notice } from '../../../notice/notice';
import { Change } from '../../../remote/change';
import { SittingActions } from '../../../sitting/sitting.actions';

/** The ways on when there is no card to ask. */
@Component({
  selector: 'app-card-ending',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, RouterLink],
  host: { class: 'stack tight' },
  template: `
    @if (reason() === 'NO_GAMES') {
      <a class="button primary" routerLink="/games">Add my games</a>
      <a class="button" routerLink="/lessons/mistake">Try it on an example</a>
    } @else {
      @if (reason() === 'CARD_DROPPED' && cardId(); as id) {
        <button type="button" class="button" [attr.aria-disabled]="change.busy()" (click)="restore(id)">
          Restore it
        </button>
        <app-notice [failure]="change.failure()" />
      }
      @if (drill() === 'safe' || cardId()) {
        <a class="button" [routerLink]="path">Play My mistakes</a>
      } @else if (reason() === 'NOTHING_DUE') {
        <a class="button" [routerLink]="path" [queryParams]="{ ahead: true }">Practise ahead</a>
      }
      <a class="button" routerLink="/games">Go to my games</a>
    }
  `,
})
export class CardEnding {
  readonly drill = input.required<'mistake' | 'safe'>();
  /** Of the refusal. */
  readonly reason = input.required<string | null | undefined>();
  /** The one card that was asked for. */
  readonly cardId = input<string>();

  private readonly store = inject(Store);
  protected readonly path = CATALOGUE.mistake.path;
  protected readonly change = new Change();

  protected async restore(id: string): Promise<void> {
    const restoring = request('PATCH /games/cards/:id', { params: { id }, body: { isDropped: false } });
    if (await this.change.send(restoring)) this.store.dispatch(SittingActions.questionRequested({ newSitting: false }));
  }
}
