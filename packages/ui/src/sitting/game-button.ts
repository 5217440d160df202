import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { SittingActions } from './sitting.actions';
import { sitting } from './sitting.reducer';
import { selectHasGame } from './sitting.selectors';

/** Ends a row of the explanation's parts, if the question has a game. */
@Component({
  selector: 'app-game-button',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'contents' },
  template: `
    @if (hasGame()) {
      <button type="button" [attr.aria-pressed]="shown() === 'game'" (click)="show()">Game</button>
    }
  `,
  styles: `
    button {
      min-height: 40px;
      padding: 0 0.5rem;
      border: 2px solid transparent;
      border-radius: 12px;
      background: var(--well);
      font-size: 0.9375rem;
      font-weight: 700;
    }
    [aria-pressed='true'] {
      border-color: var(--brand);
      background: var(--brand-wash);
    }
  `,
})
export class GameButton {
  private readonly store = inject(Store);
  protected readonly hasGame = this.store.selectSignal(selectHasGame);
  protected readonly shown = this.store.selectSignal(sitting.selectShown);

  protected show(): void {
    this.store.dispatch(SittingActions.shown({ shown: 'game' }));
  }
}
