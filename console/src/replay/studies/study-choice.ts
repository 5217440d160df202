import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Study } from './study';
import { nameOf } from './words';

/** Chooses among a study's figures, and keeps the choice in the address. */
@Component({
  selector: 'app-study-choice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label class="field">
      <span>{{ label() }}</span>
      <select [name]="field()" (change)="of().address.take($event)">
        @for (value of values(); track value) {
          <option [value]="value" [selected]="value === of().chosen(field(), values())">{{ name()(value) }}</option>
        }
      </select>
    </label>
  `,
  styles: `
    :host {
      flex: 0 1 15rem;
    }
  `,
})
export class StudyChoice {
  readonly of = input.required<Study>();
  readonly label = input.required<string>();
  readonly field = input.required<string>();
  readonly values = input.required<string[]>();
  readonly name = input(nameOf);
}
