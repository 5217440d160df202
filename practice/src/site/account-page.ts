import { ChangeDetectionStrategy, Component, effect, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Autofocus } from '@chessdrills/web/keyboard/autofocus';
import { CountPipe } from '@chessdrills/web/libraries/figures';
import { Notice } from '@chessdrills/web/ui/notice';
import { Task } from '../shared/task';
import { SITE } from './address';
import { JoinForms } from './join-forms';
import { Registration } from './registration';
import { UploadForm } from './upload-form';
import { Uploader } from './uploader';

@Component({
  selector: 'app-account-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, CountPipe, JoinForms, Notice, RouterLink, UploadForm],
  host: { class: 'page narrow' },
  template: `
    @if (registration.summary(); as summary) {
      <div class="stack tight">
        <h1 tabindex="-1" appAutofocus>
          <bdi>{{ summary.username }}</bdi>
        </h1>
        <p class="soft">This copy is yours. Your account has {{ summary.answers | count: 'answer' }}.</p>
      </div>
      <section class="card stack">
        <h2>Results</h2>
        @if (task.busy()) {
          <progress aria-label="Uploading" [value]="uploader.progress() ?? 0"></progress>
        } @else if (waiting(); as waiting) {
          @if (task.failure(); as failure) {
            <app-notice [failure]="failure">Your results are safe on this device.</app-notice>
          }
          <p>{{ waiting | count: 'result' }} to upload. They show in your progress as practice.</p>
          <app-upload-form action="Upload results" [upload]="upload" />
        } @else if (waiting() === 0) {
          <p role="status">Every result on this device is on your account.</p>
        }
        <p class="small soft">Games are uploaded from <a routerLink="/libraries">Games and positions</a>.</p>
      </section>
      <section class="card stack">
        <h2>On the site</h2>
        <div class="row">
          <a class="button compact" [href]="site + '/home'">Home</a>
          <a class="button compact" [href]="site + '/progress'">Progress</a>
          <a class="button compact" [href]="site + '/account'">Account</a>
        </div>
      </section>
      <div class="card row apart">
        <p class="small soft">Your results stay. Revoke the key on your home page.</p>
        <button type="button" class="button compact" (click)="registration.forget()">Forget my key</button>
      </div>
    } @else {
      <div class="stack tight">
        <h1>Join Chess Drills</h1>
        <p class="soft">Keep your progress on every device, and see how you compare.</p>
      </div>
      @if (registration.ending(); as failure) {
        <app-notice [failure]="failure" />
      }
      <app-join-forms (joining)="uploadOnce($event)" />
    }
  `,
})
export class AccountPage {
  protected readonly registration = inject(Registration);
  protected readonly uploader = inject(Uploader);
  protected readonly task = new Task();
  protected readonly site = SITE;
  protected readonly waiting = signal<number | null>(null);
  protected readonly upload = (password: string) => this.uploader.results(password);

  constructor() {
    this.registration.refresh();
    effect(() => void this.uploader.waiting().then((waiting) => this.waiting.set(waiting)));
  }

  protected async uploadOnce(joined: Promise<string | undefined>): Promise<void> {
    const password = await joined;
    if (password && (await this.uploader.waiting())) await this.task.run(() => this.upload(password));
  }
}
