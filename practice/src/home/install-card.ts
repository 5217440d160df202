import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { InstallButton } from '@chessdrills/ui/install/install-button';
import { PRACTICE_DOWNLOAD } from '@chessdrills/content/practice-addresses';
import { IS_DOWNLOADED, IS_INSTALLED } from '../site/address';

/** For the app in a browser's tab: how to keep it. */
@Component({
  selector: 'app-install-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [InstallButton, RouterLink],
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
          <app-install-button />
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
}
