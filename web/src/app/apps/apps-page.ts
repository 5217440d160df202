import { ChangeDetectionStrategy, Component } from '@angular/core';
import { InstallButton } from '@chessdrills/ui/install/install-button';
import { isInstalled } from '@chessdrills/ui/install/install-offer';
import { PracticeCopies } from './practice-copies';

@Component({
  selector: 'app-apps-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [InstallButton, PracticeCopies],
  host: { class: 'page medium' },
  template: `
    <h1>Apps</h1>
    <section class="card row apart" aria-labelledby="home-screen">
      <div class="stack tight">
        <h2 id="home-screen">On your home screen</h2>
        @if (isInstalled) {
          <p class="soft">Chess Drills is installed on this device.</p>
        } @else {
          <p class="soft">This site opens like an app, with your account and all that is in it. It needs a network.</p>
          <p class="soft">Choose “Add to Home Screen” from the browser’s menu. On an iPhone, that is under Share.</p>
        }
      </div>
      <app-install-button />
    </section>
    <app-practice-copies />
  `,
})
export default class AppsPage {
  protected readonly isInstalled = isInstalled();
}
