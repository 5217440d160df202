import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The mark of a pinned or a hanging piece, on the board and in its key. It is sized by its font. */
@Component({
  selector: 'app-piece-badge',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true' },
  template: `
    <svg viewBox="0 0 20 20">
      @if (kind() === 'pinned') {
        <rect x="1" y="1" width="18" height="18" rx="4" fill="#4b3a9e" />
        <path d="M7.5 5h5M8.5 5v4L6.5 11.5h7L11.5 9V5M10 12v4" />
      } @else {
        <circle cx="10" cy="10" r="9" fill="#b3261e" />
        <path d="M10 5v6M10 14.5v.1" stroke-width="2.5" />
      }
    </svg>
  `,
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      width: 1.25em;
      height: 1.25em;
    }
    svg {
      stroke: #fff;
      stroke-width: 1.5;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    path {
      fill: #fff;
    }
  `,
})
export class PieceBadge {
  readonly kind = input.required<'pinned' | 'hanging'>();
}
