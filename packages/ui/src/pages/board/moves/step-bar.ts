import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { type Action, Store } from '@ngrx/store';
import { Icon } from '../../../icon/icon';
import { BoardActions } from '../board.actions';
import { board } from '../board.reducer';
import { EngineSwitch } from '../engine/engine-switch';
import { isTaken } from '../page-events';
import { type Step, STEPS } from './steps';

const BUTTONS = [
  { step: 'first', label: 'Start of the game', key: 'Home' },
  { step: 'previous', label: 'Previous move', key: '←' },
  { step: 'next', label: 'Next move', key: '→' },
  { step: 'last', label: 'End of the line', key: 'End' },
] as const;

const STEP_KEYS: Partial<Record<string, Step>> = {
  Home: 'first',
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  End: 'last',
  ArrowUp: 'above',
  ArrowDown: 'below',
};

const OTHER_KEYS: Partial<Record<string, Action>> = {
  f: BoardActions.flipped(),
  c: BoardActions.overlayToggled(),
  escape: BoardActions.squarePicked({ square: null }),
};

/** Back, forward, flip and the switches of the overlay and the engine, with the page's keys. */
@Component({
  selector: 'app-step-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon],
  host: { '(document:keydown)': 'onKey($event)' },
  template: `
    @for (it of buttons; track it.step) {
      <button
        type="button"
        class="button"
        [title]="it.label + ' (' + it.key + ')'"
        [attr.aria-label]="it.label"
        [attr.aria-disabled]="!can(it.step)"
        (click)="store.dispatch(actions.stepped({ step: it.step }))"
      >
        <app-icon [name]="it.step" />
      </button>
    }
    <button type="button" class="button" title="Flip the board (F)" (click)="store.dispatch(actions.flipped())">
      Flip
    </button>
    <button
      type="button"
      class="button switch"
      title="Counts, pins and hanging pieces (C)"
      [class.primary]="state().overlay"
      [attr.aria-pressed]="state().overlay"
      (click)="store.dispatch(actions.overlayToggled())"
    >
      Counts
    </button>
    <button
      type="button"
      class="button switch"
      title="Evaluation, best line, threat and mistakes (E)"
      [class.primary]="engine.isOn()"
      [attr.aria-pressed]="engine.isOn()"
      (click)="engine.toggle()"
    >
      Engine
    </button>
  `,
  styles: `
    :host {
      display: flex;
      gap: 4px;
    }
    .button {
      flex: 1;
      min-height: 44px;
      padding: 0;
    }
    .switch {
      flex: 1.7;
    }
  `,
})
export class StepBar {
  protected readonly store = inject(Store);
  protected readonly actions = BoardActions;
  protected readonly engine = inject(EngineSwitch);
  protected readonly buttons = BUTTONS;
  protected readonly state = this.store.selectSignal(board.selectBoardState);

  protected can(step: Step): boolean {
    return STEPS[step](this.state().game) !== this.state().game;
  }

  protected onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || this.state().draft) return;
    const step = STEP_KEYS[event.key];
    // So that someone who types their moves can step without leaving the field.
    const inEmptyField = event.target instanceof Element && event.target.matches('app-move-field :placeholder-shown');
    if (isTaken(event) && !(step && inEmptyField)) return;
    if (event.key.toLowerCase() === 'e') return this.engine.toggle();
    // A key with nowhere to go is left to scroll the page.
    const action = step && this.can(step) ? BoardActions.stepped({ step }) : OTHER_KEYS[event.key.toLowerCase()];
    if (!action) return;
    if (step) event.preventDefault();
    this.store.dispatch(action);
  }
}
