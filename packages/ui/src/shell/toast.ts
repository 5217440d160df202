import { Injectable, signal } from '@angular/core';

const SHOWN_MILLIS = 5_000;

interface Message {
  confirmation?: string;
  warning?: string;
}

/** The short message at the foot of the page. */
@Injectable({ providedIn: 'root' })
export class Toast {
  readonly message = signal<Message>({});
  private expiry?: ReturnType<typeof setTimeout>;

  /** A success with nothing to say still takes a warning away. */
  confirm(confirmation: string | undefined): void {
    this.show({ confirmation: confirmation ?? this.message().confirmation });
  }

  /** For a failure that has no form to be shown in. */
  warn(warning: string): void {
    this.show({ warning });
  }

  private show(message: Message): void {
    this.message.set(message);
    clearTimeout(this.expiry);
    this.expiry = setTimeout(() => this.message.set({}), SHOWN_MILLIS);
  }
}
