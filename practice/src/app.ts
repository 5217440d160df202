import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { AppActions } from '@chessdrills/ui/session/session.actions';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Store } from '@ngrx/store';
import { Frame } from '@chessdrills/ui/shell/frame';
import { BackgroundReviews } from './games/background-reviews';
import { BUNDLED, Libraries } from './libraries/libraries';
import { OtherTabs } from './storage/other-tabs';
import { Footer } from './shell/footer';
import { Header } from './shell/header';

@Component({
  selector: 'app-root',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Footer, Frame, Header, Notice, RouterOutlet],
  template: `
    <app-frame>
      <app-header />
      @if (!outlet.isActivated && failure(); as failure) {
        <div class="page narrow"><app-notice [failure]="failure" /></div>
      }
      <router-outlet #outlet="outlet" />
      <app-footer />
    </app-frame>
  `,
})
export class App {
  private readonly store = inject(Store);
  protected readonly failure = this.store.selectSignal(session.selectFailure);

  constructor() {
    this.store.dispatch(AppActions.started());
    inject(OtherTabs).on('preferences', () => this.store.dispatch(AppActions.started()));
    // So that the first question does not wait. It meets any failure again, and says so.
    inject(Libraries).sampleOf(BUNDLED).catch(console.warn);
    inject(BackgroundReviews).resume();
  }
}
