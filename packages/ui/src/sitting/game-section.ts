import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { GameViewer } from '../game/game-viewer';
import { Notice } from '../notice/notice';
import { SittingActions } from './sitting.actions';
import { sitting } from './sitting.reducer';
import { selectGameLine } from './sitting.selectors';

/** The game behind the answered question. Its content tells of more keys. */
@Component({
  selector: 'app-game-section',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [GameViewer, Notice],
  host: { class: 'contents' },
  template: `
    @let failure = state().gameFailure;
    @if (state().game; as game) {
      <app-game-viewer [game]="game" [line]="line()" [ply]="state().ply" (stepped)="stepTo($event)">
        <ng-content />
      </app-game-viewer>
    } @else if (!failure) {
      <p class="soft">Fetching the game…</p>
    } @else if (failure.reason === 'LIBRARY_GONE' || failure.reason === 'NO_GAME') {
      <p class="soft">{{ failure.detail }} Your answer still counts.</p>
    } @else {
      <app-notice [failure]="failure" retryable (retry)="retry()" />
    }
  `,
})
export class GameSection {
  private readonly store = inject(Store);
  protected readonly state = this.store.selectSignal(sitting.selectSittingState);
  protected readonly line = this.store.selectSignal(selectGameLine);

  protected stepTo(ply: number): void {
    this.store.dispatch(SittingActions.steppedTo({ ply }));
  }

  protected retry(): void {
    this.store.dispatch(SittingActions.gameRetried());
  }
}
