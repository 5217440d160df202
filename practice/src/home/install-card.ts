import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { PRACTICE_DOWNLOAD } from '@chessdrills/web/practice/addresses';
import { IS_DOWNLOADED } from '../site/address';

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
  template: `
    @if (isInTab) {
      <section class="card row apart">
        <div class="stack tight">
          <h2>Take it with you</h2>
          <p class="soft">On a phone, choose “Add to Home Screen” from the browser’s menu. It then works offline.</p>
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
  styles: `
    :host {
      display: contents;
    }
  `,
})
export class InstallCard {
  protected readonly isInTab = !IS_DOWNLOADED && !matchMedia('(display-mode: standalone)').matches;
  protected readonly download = PRACTICE_DOWNLOAD;
  protected readonly offer = offer;

  protected install(): void {
    void offer()?.prompt();
    offer.set(null);
  }
}
