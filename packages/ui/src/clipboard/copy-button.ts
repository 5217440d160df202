import { Clipboard } from '@angular/cdk/clipboard';
import { booleanAttribute, ChangeDetectionStrategy, Component, inject, input, linkedSignal } from '@angular/core';

@Component({
  selector: 'app-copy-text',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'row' },
  template: `
    <button type="button" class="button compact" [class.primary]="primary()" (click)="copy()">
      Copy <span class="visually-hidden">{{ subject() }}</span>
    </button>
    <span class="small" role="status">{{ outcome() }}</span>
  `,
})
export class CopyButton {
  readonly text = input.required<string>();
  /** Tells like buttons apart, for screen readers. */
  readonly subject = input.required<string>();
  readonly primary = input(false, { transform: booleanAttribute });

  // Unlike the browser's own, it also works on a site without HTTPS.
  private readonly clipboard = inject(Clipboard);
  protected readonly outcome = linkedSignal({ source: this.text, computation: () => '' });

  protected copy(): void {
    this.outcome.set(this.clipboard.copy(this.text()) ? 'Copied.' : 'Select it, and copy it yourself.');
  }
}
