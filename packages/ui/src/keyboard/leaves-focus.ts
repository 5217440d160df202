import { Directive } from '@angular/core';

/** Clicks in here leave the focus where it is, so that Enter still submits or goes on afterwards. */
@Directive({ selector: '[appLeavesFocus]', host: { '(mousedown)': '$event.preventDefault()' } })
export class LeavesFocus {}
