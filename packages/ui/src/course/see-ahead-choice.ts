import { ChangeDetectionStrategy, Component, model } from '@angular/core';
import { SEE_AHEAD, seeAheadOf, type SeeAhead } from '@chessdrills/drills';

/** Stands beside the levels, and decides how many moves early their board is frozen. */
@Component({
  selector: 'app-see-ahead-choice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label class="field">
      <span>See ahead</span>
      <select #select (change)="moves.set(seeAheadOf(+select.value))">
        <option value="0" [selected]="!moves()">Off</option>
        @for (each of all; track each) {
          <option [value]="each" [selected]="each === moves()">{{ each }} {{ each > 1 ? 'moves' : 'move' }}</option>
        }
      </select>
    </label>
    <p class="small soft">Freeze the board, play the listed moves in your head, and then count.</p>
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.25rem 0.75rem;
    }
    label {
      display: flex;
      flex-direction: row;
      align-items: center;
      gap: 0.5rem;
      white-space: nowrap;
    }
    select {
      width: auto;
    }
  `,
})
export class SeeAheadChoice {
  readonly moves = model.required<SeeAhead | undefined>();

  protected readonly all = SEE_AHEAD;
  protected readonly seeAheadOf = seeAheadOf;
}
