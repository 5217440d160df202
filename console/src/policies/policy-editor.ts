import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  signal,
  type OnDestroy,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { PolicyName } from '@chessdrills/contracts/http';
import { request } from '@chessdrills/ui/api/request';
import { POLICY_TITLES } from '@chessdrills/ui/policies/policy-titles';
import { Change } from '@chessdrills/ui/remote/change';
import { query } from '@chessdrills/ui/remote/query';
import { QueryStatus } from '@chessdrills/ui/remote/query-status';
import { keepInTab, keptInTab } from '@chessdrills/ui/session/tab-storage';
import { Notice } from '@chessdrills/ui/notice/notice';
import { WhenPipe } from '@chessdrills/ui/time/when';

const HINTS: Record<PolicyName, string> = {
  terms: 'Who runs the site, what a membership gives, how it renews, and when you may end one.',
  privacy:
    'What you keep of a player, that Stripe handles payments, and how they can download or delete their data. Say that a lichess or chess.com name is sent to that site to fetch its games, and that you keep the name, the games and their reviews until the player removes them. Say that a set’s maker sees the name and answers of whoever plays it, and that a visitor who starts the daily challenge gets a cookie for 7 days. If the site sends mail, say that an address is used only for mail about the account, and for a weekly summary if the player asks for it.',
  refunds: 'When you give money back, and how to ask.',
  contact: 'An address at which a buyer can reach you.',
};

@Component({
  selector: 'app-policy-editor',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice, QueryStatus, RouterLink, WhenPipe],
  host: { class: 'card stack' },
  template: `
    <div class="row apart">
      <h2>{{ title() }}</h2>
      @if (saved.value(); as page) {
        <a class="small" [routerLink]="['/policies', name()]">Published on {{ page.updatedAt | when: 'day' }}</a>
      } @else if (!published()) {
        <span class="tag">Not published</span>
      }
    </div>
    @if (published() && !saved.value() && draft() === null) {
      <app-query-status [of]="saved" />
    } @else {
      <form class="stack" (submit)="publish($event)">
        <label class="field">
          <span class="visually-hidden">{{ title() }}</span>
          <textarea #box rows="7" [value]="text()" (input)="edit(box.value)"></textarea>
          <small>{{ hint() }} At most 50,000 characters.</small>
        </label>
        <app-notice [failure]="change.failure()" />
        <div class="row">
          <button class="button compact primary" [attr.aria-disabled]="change.busy() || !isChanged()">
            {{ published() && !text().trim() ? 'Take down' : 'Publish' }}
            <span class="visually-hidden">{{ title() }}</span>
          </button>
        </div>
      </form>
    }
  `,
})
export class PolicyEditor implements OnDestroy {
  readonly name = input.required<PolicyName>();
  readonly published = input.required<boolean>();

  protected readonly title = computed(() => POLICY_TITLES[this.name()]);
  protected readonly hint = computed(() => HINTS[this.name()]);
  protected readonly change = new Change();
  protected readonly saved = query(() =>
    this.published() ? request('GET /policies/:name', { params: { name: this.name() } }) : null,
  );
  private readonly draftKey = computed(() => `chessdrills.policy-draft.${this.name()}`);
  /** Null until something is typed. The tab keeps it through a reload, or the end of the session. */
  protected readonly draft = linkedSignal(() => keptInTab(this.draftKey()));
  /** What this form last published, which the server may not have been asked for again yet. */
  private readonly sent = signal<string | null>(null);
  private readonly current = computed(() => this.sent() ?? this.saved.value()?.text ?? '');
  protected readonly text = computed(() => this.draft() ?? this.current());
  readonly isChanged = computed(() => this.text().trim() !== this.current());

  /** Leaving by a link has been confirmed, and throws the draft away. A reload never comes here. */
  ngOnDestroy(): void {
    keepInTab(this.draftKey(), null);
  }

  protected edit(text: string): void {
    this.draft.set(text);
    keepInTab(this.draftKey(), text);
  }

  protected async publish(event: Event): Promise<void> {
    event.preventDefault();
    if (!this.isChanged()) return;
    const text = this.text().trim();
    const confirmation = `${this.title()} ${text ? 'published' : 'taken down'}.`;
    const change = request('PUT /admin/policies/:name', {
      params: { name: this.name() },
      body: { text },
      confirmation,
    });
    if (await this.change.send(change)) this.sent.set(text);
    if (!this.isChanged()) keepInTab(this.draftKey(), null);
  }
}
