import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Fact } from '@chessdrills/ui/fact/fact';
import { FieldList } from './field-list';
import type { Entry } from './model';
import { Prose } from './prose';
import { ReferenceAddress } from './reference-address';
import { TypeLine } from './type-line';

/** One route, RPC or type in full. */
@Component({
  selector: 'app-entry-view',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Fact, FieldList, Prose, RouterLink, TypeLine],
  host: { class: 'stack' },
  template: `
    <div class="stack tight">
      <h2 tabindex="-1">
        <span class="tag brand">{{ entry().kind }}</span>&ngsp;<code>{{ entry().name }}</code>
      </h2>
      @if (entry().summary; as summary) {
        <p class="summary"><app-prose [text]="summary" /></p>
      }
      @if (entry().description; as description) {
        <p><app-prose [text]="description" /></p>
      }
    </div>
    @if (entry().facts.length) {
      <dl class="facts">
        @for (fact of entry().facts; track fact.name) {
          <div [appFact]="fact.name">
            @if (fact.isCode) {
              <code>{{ fact.value }}</code>
            } @else {
              {{ fact.value }}
            }
          </div>
        }
      </dl>
    }
    @for (section of entry().sections; track section.title) {
      <section class="stack tight">
        <div class="head">
          <h3>{{ section.title }}</h3>
          <app-type-line [of]="section" />
        </div>
        @if (section.description) {
          <p class="soft"><app-prose [text]="section.description" /></p>
        }
        @if (section.fields.length) {
          <app-field-list [fields]="section.fields" />
        }
      </section>
    }
    @if (usedBy().length) {
      <section class="stack tight">
        <h3>{{ entry().access ? 'Service' : 'Used by' }}</h3>
        <ul class="users">
          @for (user of usedBy(); track user.id) {
            <li>
              <a routerLink="." [queryParams]="address.queryParams()" [fragment]="user.id">
                <code>{{ user.name.startsWith('/') ? user.kind + ' ' : '' }}{{ user.name }}</code>
              </a>
            </li>
          }
        </ul>
      </section>
    }
  `,
  styleUrls: ['../code.css', './entry-view.css'],
})
export class EntryView {
  readonly entry = input.required<Entry>();
  readonly usedBy = input.required<Entry[]>();
  protected readonly address = inject(ReferenceAddress);
}
