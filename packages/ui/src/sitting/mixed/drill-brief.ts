import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { Icon } from '../../icon/icon';
import type { Brief } from './briefs';

/** Names the drill of a question, says what to do, and leads to its lesson. It stands out when the drill is new. */
@Component({
  selector: 'app-drill-brief',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, RouterLink],
  host: { '[class.new]': 'isNew()' },
  template: `
    <p>
      <strong>{{ brief().name }}</strong> {{ brief().task }}
    </p>
    @if (brief().lesson; as lesson) {
      <a [routerLink]="lesson" [queryParams]="{ back }"><app-icon name="book" /> Lesson</a>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      align-items: center;
      gap: 0.25rem;
      min-height: 42px;
      margin-bottom: var(--panel-gap);
      padding: 3px 4px 3px 10px;
      border-radius: 10px;
      background: var(--well);
      font-size: 0.8125rem;
      line-height: 1.3;
    }
    :host(.new) {
      background: var(--mark-wash);
      box-shadow: inset 3px 0 var(--mark);
    }
    p {
      flex: 1;
    }
    strong {
      margin-right: 0.2rem;
      font-size: 0.875rem;
    }
    a {
      display: grid;
      justify-items: center;
      padding: 2px 6px;
      color: inherit;
      font-size: 0.75rem;
      font-weight: 650;
      text-decoration: none;
    }
    a:hover {
      text-decoration: underline;
    }
  `,
})
export class DrillBrief {
  readonly brief = input.required<Brief>();
  readonly isNew = input.required<boolean>();

  protected readonly back = inject(Router).url.split(/[?#]/)[0];
}
