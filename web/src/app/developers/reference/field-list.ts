import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { flatten, type Field } from './model';
import { Prose } from './prose';
import { TypeLine } from './type-line';

/** More nested fields than this are folded away, so that their parent's neighbours stay in sight. */
const MOST_UNFOLDED = 10;

@Component({
  selector: 'app-field-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Prose, TypeLine],
  template: `
    <ul>
      @for (field of fields(); track $index) {
        <li>
          @if (!field.isVariant) {
            <p class="head">
              @if (field.name) {
                <code class="name">{{ field.name }}</code>
              }
              <app-type-line [of]="field" />
            </p>
          } @else if (!field.fields.length) {
            <p><app-prose class="name" [text]="field.name" /><span class="soft">, nothing more</span></p>
          }
          @if (field.description) {
            <p><app-prose [text]="field.description" /></p>
          }
          @if (field.fields.length; as count) {
            @if (field.isVariant || isLong(field)) {
              <details>
                <summary>
                  @if (field.isVariant) {
                    <app-prose class="name" [text]="field.name" />
                  } @else {
                    Fields of <code>{{ field.name }}</code>
                  }
                  <span class="soft"> ({{ count }})</span>
                </summary>
                <app-field-list class="nested" [fields]="field.fields" />
              </details>
            } @else {
              <app-field-list class="nested" [fields]="field.fields" />
            }
          }
        </li>
      }
    </ul>
  `,
  styleUrls: ['../code.css', './field-list.css'],
})
export class FieldList {
  readonly fields = input.required<Field[]>();

  protected isLong({ fields }: Field): boolean {
    return flatten(fields).length > MOST_UNFOLDED;
  }
}
