import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PRACTICE_DOWNLOAD } from '@chessdrills/ui/practice-data/addresses';
import { IS_DOWNLOADED, IS_INSTALLED } from '../site/address';

/** Chromium's, which it fires once, and perhaps before this page is open. */
const offer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer.set(event as ReturnType<typeof offer>);
});

/** For the app in a browser's tab: how to keep it. */
@Component({
  selector: 'app-install-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink],
  host: { class: 'contents' },
  template: `
    @if (isInTab) {
      <section class="card row apart">
        <div class="stack tight">
          <h2>Take it with you</h2>
          <p class="soft">On a phone, choose “Add to Home Screen” from the browser’s menu. It then works offline.</p>
          @if (hasResults()) {
            <p class="soft">
              The downloaded file starts empty, and so does an iPhone’s installed app.
              <a routerLink="/backup">Export your results</a> first, and import them there.
            </p>
          }
        </div>
        <div class="row">
          @if (offer()) {
            <button type="button" class="button" (click)="install()">Install</button>
          }
          <span class="with-keyboard"><a class="button" download [href]="download">Download as one file</a></span>
        </div>
      </section>
    }
  `,
})
export class InstallCard {
  readonly hasResults = input(false);

  protected readonly isInTab = !IS_DOWNLOADED && !IS_INSTALLED;
  protected readonly download = PRACTICE_DOWNLOAD;
  protected readonly offer = offer;

  protected install(): void {
    void offer()?.prompt();
    offer.set(null);
  }
}
