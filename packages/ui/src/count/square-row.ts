import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { LeavesFocus } from '../keyboard/leaves-focus';
import { Icon } from '../icon/icon';
import { markText, type Mark } from './marks';
import { Pill } from './pill';

/** The question's squares in the order asked, with their counts and, once marked, a tick or a cross. */
@Component({
  selector: 'app-square-row',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, Pill],
  hostDirectives: [LeavesFocus],
  host: { role: 'group', 'aria-label': 'Marked squares' },
  template: `
    @for (mark of marks(); track $index) {
      <button
        type="button"
        [attr.aria-pressed]="mark.current"
        [attr.aria-label]="markText(mark)"
        (click)="picked.emit($index)"
      >
        <span class="name">
          @if (mark.right !== undefined) {
            <app-icon [class.miss]="!mark.right" [name]="mark.right ? 'tick' : 'cross'" />
          }
          {{ mark.square }}
        </span>
        <app-pill [white]="mark.white" [black]="mark.black" [cursor]="mark.cursor" />
      </button>
    }
    <ng-content />
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
      gap: 6px;
    }
    button {
      display: flex;
      flex: 1 1 0;

      align-items: center;
      justify-content: center;
      gap: 0.3rem;
      min-width: 0;
      min-height: clamp(40px, 7svh, 44px);
      padding: 0;
      border: 2px solid transparent;
      border-radius: 12px;
      background: var(--well);
    }
    button[aria-pressed='true'] {
      border-color: var(--mark-line);
      background: var(--mark-wash);
    }
    .name {
      --icon-stroke: 3.2;
      display: flex;
      align-items: center;
      justify-content: center;
      min-width: 1.4em;
      font-weight: 700;
    }
    app-icon {
      margin-right: 0.1rem;
      color: var(--brand);
      font-size: 0.85em;
    }
    .miss {
      color: var(--miss);
    }
    app-pill {
      font-size: 0.875rem;
    }
    /* Three marked squares and the Game button must share the narrowest phones. */
    @media (max-width: 374px) {
      :host {
        gap: 3px;
        font-size: 0.875rem;
      }
      button {
        gap: 0.15rem;
      }
      app-pill {
        font-size: 0.75rem;
      }
    }
    :host(.large) {
      font-size: 1.125rem;
    }
    :host(.large) app-pill {
      font-size: 1em;
    }
    :host(.large) button {
      min-height: 52px;
    }
    @media (min-aspect-ratio: 1.2) and (min-width: 860px) and (min-height: 740px) {
      :host(.large) {
        flex: 1;
        flex-direction: column;
        gap: 8px;
        max-height: 300px;
        font-size: 1.6rem;
      }
      :host(.large) button {
        justify-content: space-between;
        padding: 0 1.25rem;
      }
    }
  `,
})
export class SquareRow {
  readonly marks = input.required<readonly Mark[]>();
  readonly picked = output<number>();
  protected readonly markText = markText;
}
