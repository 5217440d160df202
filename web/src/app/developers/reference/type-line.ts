import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Field } from './model';
import { Prose } from './prose';
import { ReferenceAddress } from './reference-address';

/** A type, with links to what it names, and its limits. */
@Component({
  selector: 'app-type-line',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Prose, RouterLink],
  template: `
    @if (of().type.length) {
      <code class="soft">
        @for (part of of().type; track $index) {
          @if (part.link) {
            <a routerLink="." [queryParams]="address.queryParams()" [fragment]="part.link">{{ part.text }}</a>
          } @else {
            <span>{{ part.text }}</span>
          }
        }
      </code>
    }
    @for (note of of().notes; track $index) {
      <app-prose class="note soft" [text]="note" />
    }
  `,
  styleUrls: ['../code.css', './type-line.css'],
})
export class TypeLine {
  readonly of = input.required<Pick<Field, 'type' | 'notes'>>();
  protected readonly address = inject(ReferenceAddress);
}
