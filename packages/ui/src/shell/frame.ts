import { ChangeDetectionStrategy, Component, ElementRef, inject, viewChild } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { filter, skip } from 'rxjs';
import { Confirmation } from './confirmation';

/** What stands round every page. */
@Component({
  selector: 'app-frame',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Confirmation],
  template: `
    <button type="button" class="skip button primary" (click)="main.focus()">Skip to content</button>
    <ng-content select="app-header" />
    <main #main tabindex="-1"><ng-content /></main>
    <ng-content select="app-footer" />
    <app-confirmation />
  `,
  styles: `
    main {
      min-height: calc(100dvh - var(--header-height) - var(--foot));
    }
    .skip {
      position: fixed;
      top: 8px;
      left: 8px;
      z-index: 20;
    }
    .skip:not(:focus) {
      translate: 0 -200%;
    }
  `,
})
export class Frame {
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');

  constructor() {
    // As on a page load, the keyboard and screen readers begin each new page at its top.
    inject(Router)
      .events.pipe(
        filter((event) => event instanceof NavigationEnd),
        skip(1),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.main().nativeElement.focus({ preventScroll: true }));
  }
}
