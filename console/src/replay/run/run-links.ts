import { Clipboard } from '@angular/cdk/clipboard';
import { booleanAttribute, ChangeDetectionStrategy, Component, inject, input, linkedSignal } from '@angular/core';
import { request, urlOf } from '@chessdrills/ui/api/request';
import type { Fields } from '@chessdrills/ui/remote/fields';
import type { Address } from '../address';

/** Downloads of one thing, in both formats. */
@Component({
  selector: 'app-downloads',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (format of formats; track format.value) {
      <a class="button compact" download [href]="hrefOf(format.value)">
        <span class="visually-hidden">{{ subject() }} as </span>{{ format.label }}
      </a>
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: inherit;
    }
  `,
})
export class Downloads {
  readonly subject = input.required<string>();
  /** The id of the replay to download. Left out: the raw answers. */
  readonly replay = input<string>();
  /** The events behind the lists, in place of the raw answers. */
  readonly events = input(false, { transform: booleanAttribute });
  readonly params = input<Fields>({});

  protected readonly formats = [
    { value: 'csv', label: 'CSV' },
    { value: 'jsonl', label: 'JSON Lines' },
  ] as const;

  protected hrefOf(format: 'csv' | 'jsonl'): string {
    const [id, query] = [this.replay(), { ...this.params(), format }];
    if (this.events()) return urlOf(request('GET /replay/events', { query }));
    return urlOf(
      id ? request('GET /replays/:id/export', { params: { id }, query }) : request('GET /replay/answers', { query }),
    );
  }
}

/** Copies a link that reproduces the run. */
@Component({
  selector: 'app-copy-link',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<button type="button" class="button compact" aria-live="polite" (click)="copy()">{{ label() }}</button>`,
})
export class CopyLink {
  readonly address = input.required<Address>();
  readonly moment = input.required<string>();

  private readonly clipboard = inject(Clipboard);
  protected readonly label = linkedSignal({
    source: () => [this.moment(), this.address().fields()],
    computation: () => 'Copy link',
  });

  protected copy(): void {
    const copied = this.clipboard.copy(this.address().pin(this.moment()));
    this.label.set(copied ? 'Link copied' : 'Copy it from the address bar');
  }
}
