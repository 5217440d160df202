import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { CopyButton } from '@chessdrills/ui/clipboard/copy-button';

@Component({
  selector: 'app-code-block',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyButton],
  host: { class: 'stack tight' },
  template: `
    <pre tabindex="0" role="region" [attr.aria-label]="label()"><code>{{ text() }}</code></pre>
    <app-copy-text [subject]="label()" [text]="text()" />
  `,
  styleUrls: ['./code.css', './code-block.css'],
})
export class CodeBlock {
  readonly label = input.required<string>();
  readonly text = input.required<string>();
}
