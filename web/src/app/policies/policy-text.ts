import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

const HEADING = '# ';

/** An operator's plain text. A blank line parts paragraphs, and a line that begins with "# " is a heading. */
@Component({
  selector: 'app-policy-text',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack' },
  template: `
    @for (block of blocks(); track $index) {
      @if (block.isHeading) {
        <h2 dir="auto">{{ block.text }}</h2>
      } @else {
        <p dir="auto" [textContent]="block.text"></p>
      }
    }
  `,
  styles: `
    :host {
      overflow-wrap: anywhere;
    }
    p {
      white-space: pre-line;
    }
  `,
})
export class PolicyText {
  readonly text = input.required<string>();

  protected readonly blocks = computed(() =>
    this.text()
      .split(/^(# .*)$|^[ \t]*$/m)
      .flatMap((block: string | undefined) => block?.trim() || [])
      .map((text) =>
        text.startsWith(HEADING) ? { isHeading: true, text: text.slice(HEADING.length) } : { isHeading: false, text },
      ),
  );
}
