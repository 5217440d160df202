import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** What a square's explanation ends with, such as who wins the exchange there. */
@Component({
  selector: 'app-conclusion',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (text()) {
      <p>{{ text() }}</p>
    }
  `,
  styles: `
    p {
      margin-top: calc(var(--panel-gap, 1rem) * 0.6);
      padding-top: calc(var(--panel-gap, 1rem) * 0.6);
      border-top: 1px solid var(--line);
      font-size: clamp(0.875rem, 1.3vw, 1rem);
      line-height: 1.4;
    }
  `,
})
export class Conclusion {
  readonly text = input.required<string>();
}
