import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { LeadUpMove } from './lead-up';

/** The moves of see ahead, each in its side's colour. */
@Component({
  selector: 'app-lead-up-row',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <span class="soft" aria-hidden="true">{{ label() }}</span>
    <ol [attr.aria-label]="label()">
      @for (move of moves(); track $index) {
        <li [class]="move.color">
          <span class="visually-hidden">{{ move.side }}</span> {{ move.san }}
        </li>
      }
    </ol>
  `,
  styles: `
    :host,
    ol {
      display: flex;
      flex: none;
      align-items: center;
      gap: 6px;
    }
    :host {
      padding: 0 4px;
    }
    ol {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      position: relative;
      padding: 0 0.55rem;
      border: 1px solid var(--line-strong);
      border-radius: 8px;
      font-weight: 700;
      line-height: 28px;
    }
    .white {
      background: var(--white-side);
      color: var(--black-side);
    }
    .black {
      background: var(--black-side);
      color: var(--white-side);
    }
  `,
})
export class LeadUpRow {
  readonly label = input.required<string>();
  readonly moves = input.required<readonly LeadUpMove[]>();
}
