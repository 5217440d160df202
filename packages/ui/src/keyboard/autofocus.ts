import { afterNextRender, Directive, ElementRef, inject } from '@angular/core';

/** Takes the focus on appearing, as whatever had it has usually just gone. */
@Directive({ selector: '[appAutofocus]' })
export class Autofocus {
  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => element.focus({ preventScroll: true }));
  }
}
