import { ChangeDetectionStrategy, Component, computed, inject, output, signal } from '@angular/core';
import type { Credentials } from '@chessdrills/contracts/http';
import { Benefits } from '@chessdrills/ui/membership/benefits';
import { submittedFields } from '@chessdrills/ui/remote/fields';
import { CredentialsForm } from '@chessdrills/ui/session/credentials-form';
import { Choice, type Option } from '@chessdrills/ui/forms/choice';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Task } from '../tasks/task';
import { SITE } from './address';
import { Registration } from './registration';

type Way = 'join' | 'signIn' | 'key';

/** The three ways to register a copy. */
@Component({
  selector: 'app-join-forms',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Benefits, Choice, CredentialsForm, Notice],
  host: { class: 'stack' },
  template: `
    <app-choice label="Do you have an account?" [options]="ways" [value]="way()" (chosen)="choose($event)" />
    @switch (way()) {
      @case ('join') {
        <app-credentials-form
          action="Join, and upload my results"
          creating
          [state]="state()"
          (submitted)="join($event)"
        />
        <p class="small soft">
          An account is free, on {{ host }}. Your results and repertoires come with you, and the results are never
          ranked. Games and saved positions stay here until you upload them.
        </p>
        <app-benefits />
      }
      @case ('signIn') {
        <app-credentials-form action="Personalise this copy" [state]="state()" (submitted)="signIn($event)" />
        <p class="small soft">This copy keeps a key that reads your name and rank. It never keeps your password.</p>
      }
      @case ('key') {
        <form class="card stack" (submit)="adopt($event)">
          <label class="field">
            <span>Key</span>
            <input name="key" required autocomplete="off" autocapitalize="none" spellcheck="false" />
          </label>
          <app-notice [failure]="task.failure()" />
          <button class="button primary" [attr.aria-disabled]="task.busy()">Personalise this copy</button>
        </form>
        <p class="small soft">The site’s <a [href]="site + '/apps'">Apps page</a> gives one, under “Practice app”.</p>
      }
    }
  `,
})
export class JoinForms {
  /** With the new account's password, for its first upload. */
  readonly joining = output<Promise<string | undefined>>();

  private readonly registration = inject(Registration);
  protected readonly task = new Task();
  protected readonly state = computed(() => ({ busy: this.task.busy(), failure: this.task.failure() }));
  protected readonly site = SITE;
  protected readonly host = new URL(SITE).host;
  protected readonly way = signal<Way>('join');
  protected readonly ways: Option<Way>[] = [
    { value: 'join', label: 'Not yet' },
    { value: 'signIn', label: 'Yes' },
    { value: 'key', label: 'I have a key' },
  ];

  protected choose(way: Way): void {
    this.way.set(way);
    this.task.failure.set(null);
  }

  protected join(credentials: Credentials): void {
    const joined = this.task.run(() => this.registration.register('POST /app/accounts', credentials));
    this.joining.emit(joined.then((isDone) => (isDone ? credentials.password : undefined)));
  }

  protected signIn(credentials: Credentials): void {
    void this.task.run(() => this.registration.register('POST /app/keys', credentials));
  }

  protected adopt(event: Event): void {
    const { key = '' } = submittedFields(event);
    void this.task.run(() => this.registration.adopt(key));
  }
}
