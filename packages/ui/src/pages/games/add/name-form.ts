import { Location } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  model,
  output,
  signal,
  viewChild,
  type ElementRef,
  type OnInit,
} from '@angular/core';
import type { OwnGameSource } from '@chessdrills/contracts/http';
import { REVIEW_ALLOWANCE } from '@chessdrills/drills/review/limits';
import { request } from '../../../api/request';
import { Notice } from '../../../notice/notice';
import { Change } from '../../../remote/change';
import { SITE_NAMES, type Site } from '../sites';
import { FETCH_TYPED_NAME, keepTypedName, typedName } from './typed-name';

/** Longer than other requests get, as the other site may be asked whether it knows the name. */
const PATIENCE_MILLIS = 45_000;

@Component({
  selector: 'app-name-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Notice],
  template: `
    <form class="stack" (submit)="$event.preventDefault(); send()">
      <div class="field">
        <span
          ><label for="site-name">Your name on {{ names[site()] }}</label></span
        >
        <input
          #field
          id="site-name"
          required
          maxlength="200"
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          aria-describedby="site-name-hint"
          [value]="username()"
          (input)="username.set(field.value); change.failure.set(null)"
        />
        <small id="site-name-hint">
          No password is needed. Your newest {{ atFirst }} games come first, and only you see the report.
        </small>
      </div>
      <app-notice [failure]="change.failure()" />
      <button class="button primary" [attr.aria-disabled]="change.busy()">
        {{ change.busy() ? 'One moment…' : 'Review my games' }}
      </button>
    </form>
  `,
})
export class NameForm implements OnInit {
  readonly site = model.required<Site>();
  readonly sources = input.required<OwnGameSource[]>();
  readonly added = output();

  private readonly location = inject(Location);
  protected readonly names = SITE_NAMES;
  protected readonly atFirst = REVIEW_ALLOWANCE.atFirst;
  protected readonly change = new Change();
  protected readonly username = signal('');
  private readonly field = viewChild.required<ElementRef<HTMLElement>>('field');
  private sent?: { id: string; username: string };

  constructor() {
    // The name stays until it has brought a game, so that a slip in it can be mended.
    effect(() => {
      const hasGames = this.sources().some(({ id, games }) => id === this.sent?.id && games > 0);
      if (!hasGames) return;
      this.username.update((typed) => (typed === this.sent?.username ? '' : typed));
      this.sent = undefined;
    });
  }

  ngOnInit(): void {
    const typed = this.location.isCurrentPathEqualTo(FETCH_TYPED_NAME) && typedName();
    if (!typed) return;
    this.username.set(typed.username);
    // The site is the parent's too, which is being drawn now.
    queueMicrotask(() => {
      this.site.set(typed.site);
      void this.send();
    });
  }

  protected async send(): Promise<void> {
    const username = this.username();
    const body = { site: this.site(), username: username.trim() };
    if (!body.username) return this.change.refuse(`Type your name on ${SITE_NAMES[body.site]}.`);
    const source = await this.change.send(request('POST /games/sources', { body, patienceMillis: PATIENCE_MILLIS }));
    // The form may be far down the page, if the name came from another.
    if (!source) return this.field().nativeElement.focus();
    this.sent = { id: source.value.id, username };
    keepTypedName(null);
    if (this.location.isCurrentPathEqualTo(FETCH_TYPED_NAME)) {
      this.location.replaceState('/games', '', this.location.getState());
    }
    this.added.emit();
  }
}
