import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink, RouterOutlet } from '@angular/router';
import { Store } from '@ngrx/store';
import { AppActions, PlayerActions } from '@chessdrills/ui/session/session.actions';
import { session } from '@chessdrills/ui/session/session.reducer';
import { Notice } from '@chessdrills/ui/notice/notice';
import { Footer } from './shell/footer';
import { Frame } from '@chessdrills/ui/shell/frame';
import { Header } from './shell/header';
import { takeOverFromStandIn } from './shell/stand-in';

@Component({
  selector: 'app-root',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RouterLink, RouterOutlet, Header, Footer, Frame, Notice],
  template: `
    <app-frame>
      <app-header [account]="account()" [known]="known()" [unreachable]="failure() !== null" (signOut)="signOut()" />
      @if (account()?.suspended) {
        <p class="banner suspended" role="status">
          <strong>An operator has suspended your account.</strong> You cannot drill, and are not on the rankings. You
          can still manage <a routerLink="/account">your account</a> and <a routerLink="/membership">your payments</a>.
        </p>
      }
      @if (signOutFailure(); as failure) {
        <app-notice class="banner" [failure]="failure">You are still signed in.</app-notice>
      }
      @if (!outlet.isActivated && failure(); as failure) {
        <div class="page narrow">
          <h1>One moment</h1>
          <app-notice [failure]="failure" retryable (retry)="start()" />
        </div>
      }
      <router-outlet #outlet="outlet" />
      <app-footer />
    </app-frame>
  `,
  styles: `
    .banner {
      width: min(100% - 2rem, 796px);
      margin: 0.5rem auto;
    }
    .suspended {
      padding: 0.75rem 1rem;
      border: 1px solid var(--miss);
      border-radius: 12px;
      background: var(--miss-wash);
    }
  `,
})
export class App {
  private readonly store = inject(Store);
  protected readonly account = this.store.selectSignal(session.selectAccount);
  protected readonly known = this.store.selectSignal(session.selectKnown);
  protected readonly failure = this.store.selectSignal(session.selectFailure);
  protected readonly signOutFailure = this.store.selectSignal(session.selectSignOutFailure);

  constructor() {
    takeOverFromStandIn(this.failure);
    this.start();
  }

  protected signOut(): void {
    this.store.dispatch(PlayerActions.signOutPressed());
  }

  protected start(): void {
    this.store.dispatch(AppActions.started());
  }
}
