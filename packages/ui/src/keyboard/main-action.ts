import { DestroyRef, Directive, ElementRef, inject, output, signal } from '@angular/core';
import { isFreeEnter } from './keys';

/** Longer than the gap in a doubled press, and shorter than a look at what has just appeared. */
export const SETTLE_MILLIS = 450;

/**
 * The button that Enter presses. It can start a ranked clock, so it ignores a held key, and the second half
 * of a doubled press or tap that was meant for the button which stood there before it.
 */
@Directive({
  selector: 'button[appMainAction]',
  host: {
    '[attr.aria-disabled]': '!settled()',
    '(click)': 'press()',
    '(document:keydown)': 'onKey($event)',
  },
})
export class MainAction {
  readonly appMainAction = output();
  protected readonly settled = signal(false);
  private readonly button = inject<ElementRef<HTMLButtonElement>>(ElementRef).nativeElement;

  constructor() {
    const timer = setTimeout(() => this.settled.set(true), SETTLE_MILLIS);
    inject(DestroyRef).onDestroy(() => clearTimeout(timer));
  }

  protected press(): void {
    if (this.settled()) this.appMainAction.emit();
  }

  protected onKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    else if (isFreeEnter(event)) this.button.click();
  }
}
