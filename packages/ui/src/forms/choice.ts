import { booleanAttribute, ChangeDetectionStrategy, Component, input, output } from '@angular/core';

export interface Option<T> {
  value: T;
  label: string;
}

@Component({
  selector: 'app-choice',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <fieldset>
      <legend [class.visually-hidden]="bare()">{{ label() }}</legend>
      <div class="segments">
        @for (option of options(); track option.value) {
          <label>
            <input
              type="radio"
              [name]="label()"
              [checked]="option.value === value()"
              (change)="chosen.emit(option.value)"
            />
            {{ option.label }}
          </label>
        }
      </div>
    </fieldset>
  `,
  styles: `
    fieldset {
      min-width: 0;
    }
    legend {
      margin-bottom: 0.4rem;
    }
  `,
})
export class Choice<T> {
  readonly label = input.required<string>();
  /** The label is for screen readers only. */
  readonly bare = input(false, { transform: booleanAttribute });
  readonly options = input.required<readonly Option<T>[]>();
  readonly value = input.required<T | null>();
  readonly chosen = output<T>();
}
