import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';

/** Opens the device's share sheet where there is one, and otherwise copies. */
@Component({
  selector: 'app-share-result',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'stack tight' },
  template: `
    <button type="button" class="button primary" (click)="share()">Share your result</button>
    <p class="small soft" role="status">{{ outcome() ?? 'It gives no answer away.' }}</p>
    @if (outcome()) {
      <p class="shared small">{{ text() }}</p>
    }
  `,
  styles: `
    [role='status'] {
      text-align: center;
    }
    .shared {
      padding: 0.6rem 0.9rem;
      border-radius: 12px;
      background: var(--well);
      white-space: pre-line;
      overflow-wrap: anywhere;
      user-select: all;
    }
  `,
})
export class ShareResult {
  readonly text = input.required<string>();

  private readonly clipboard = inject(Clipboard);
  protected readonly outcome = signal<string | null>(null);

  protected async share(): Promise<void> {
    if (!('share' in navigator)) return this.copy();
    try {
      await navigator.share({ text: this.text() });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) this.copy();
    }
  }

  private copy(): void {
    const isCopied = this.clipboard.copy(this.text());
    this.outcome.set(isCopied ? 'Copied. Paste it anywhere.' : 'Select this, and copy it yourself.');
  }
}
