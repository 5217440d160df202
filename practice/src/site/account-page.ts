import { ChangeDetectionStrategy, Component, computed, effect, inject, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { Changes } from '@chessdrills/ui/api/changes';
import { Autofocus } from '@chessdrills/ui/keyboard/autofocus';
import { CountPipe } from '@chessdrills/ui/numbers/quantities';
import type { Owner } from '@chessdrills/ui/practice-data/claims';
import { inWords } from '@chessdrills/ui/practice-data/upload';
import { Notice } from '@chessdrills/ui/notice/notice';
import { DATABASE } from '../storage/database';
import { Task } from '../tasks/task';
import { SITE } from './address';
import { JoinForms } from './join-forms';
import { Registration } from './registration';
import { UploadForm } from './upload-form';
import { Uploader } from './uploader';
import { waitingFor, type Waiting } from './waiting';

@Component({
  selector: 'app-account-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Autofocus, CountPipe, JoinForms, Notice, RouterLink, UploadForm],
  host: { class: 'page narrow' },
  template: `
    @if (registration.shown(); as shown) {
      <div class="stack tight">
        <h1 tabindex="-1" appAutofocus>
          <bdi>{{ shown.summary.username }}</bdi>
        </h1>
        <p class="soft">This copy is yours. Your account has {{ shown.summary.answers | count: 'answer' }}.</p>
      </div>
      <app-notice [failure]="changing.failure()" />
      <section class="card stack">
        <h2>Results and repertoires</h2>
        @if (joining.busy()) {
          <progress aria-label="Uploading" [value]="uploader.progress() ?? 0"></progress>
        } @else if (waiting(); as waiting) {
          @if (inWords(waiting.results, waiting.repertoires); as words) {
            <app-notice [failure]="joining.failure()">Everything is still on this device.</app-notice>
            <p>{{ words }} to upload. Results show in your progress as practice.</p>
            <app-upload-form action="Upload" [upload]="upload" />
          } @else {
            <p role="status">Nothing is waiting to be uploaded.</p>
          }
          @if (waiting.refused) {
            <p>The site could not mark {{ waiting.refused | count: 'result' }}, which only this device has.</p>
          }
        }
        <p class="small soft">
          Your games and saved positions stay here until you upload them from
          <a routerLink="/libraries">Games and positions</a>. Your preferences stay here.
        </p>
      </section>
      @for (other of waiting()?.others; track $index) {
        <section class="card stack">
          <h2>
            Done here as <bdi>{{ other.owner.username || 'an earlier account' }}</bdi>
          </h2>
          <p>
            This device also has {{ inWords(other.results, other.repertoires) }} from that account. They count in this
            app’s progress, and are left out of your uploads.
          </p>
          <button type="button" class="button" (click)="takeOver(shown.key, other.owner)">
            That was me: include them
          </button>
        </section>
      }
      <section class="card stack">
        <h2>On the site</h2>
        <div class="row">
          <a class="button compact" [href]="site + '/home'">Home</a>
          <a class="button compact" [href]="site + '/progress'">Progress</a>
          <a class="button compact" [href]="site + '/account'">Account</a>
        </div>
      </section>
      <div class="card row apart">
        <p class="small soft">Your results stay. Revoke the key on the site’s Apps page.</p>
        <button type="button" class="button compact" (click)="forget(shown.key)">Forget my key</button>
      </div>
    } @else {
      <div class="stack tight">
        <h1>Join Chess Drills</h1>
        <p class="soft">Keep your progress on every device, and see how you compare.</p>
      </div>
      <app-notice [failure]="registration.ending()" />
      <app-join-forms (joining)="uploadOnce($event)" />
    }
  `,
})
export default class AccountPage {
  private readonly database = inject(DATABASE);
  protected readonly registration = inject(Registration);
  protected readonly uploader = inject(Uploader);
  protected readonly joining = new Task();
  protected readonly changing = new Task();
  protected readonly site = SITE;
  protected readonly inWords = inWords;
  protected readonly waiting = signal<Waiting | null>(null);

  protected readonly upload = (password: string) => {
    this.joining.failure.set(null);
    return this.uploader.practice(password);
  };

  constructor() {
    const changes = toSignal(inject(Changes).touched, { equal: () => false });
    const isUploading = computed(() => this.uploader.progress() !== null);
    this.registration.refresh();
    effect((onCleanup) => {
      const [account] = [this.registration.summary(), changes(), isUploading()];
      let isLatest = true;
      onCleanup(() => (isLatest = false));
      if (!account) this.waiting.set(null);
      else void waitingFor(this.database, account).then((waiting) => isLatest && this.waiting.set(waiting));
    });
  }

  protected async uploadOnce(joined: Promise<string | undefined>): Promise<void> {
    const [password, account] = [await joined, this.registration.summary()];
    if (!password || !account) return;
    await this.joining.run(async () => {
      const { results, repertoires } = await waitingFor(this.database, account);
      return results + repertoires > 0 ? this.upload(password) : undefined;
    });
  }

  protected takeOver(key: string, from: Owner): void {
    void this.changing.run(() => this.registration.takeOver(key, from));
  }

  protected forget(key: string): void {
    this.joining.failure.set(null);
    void this.changing.run(() => this.registration.forget(key));
  }
}
