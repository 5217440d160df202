import { inject, Injectable } from '@angular/core';
import { NavigationStart, Router } from '@angular/router';
import type { SittingState } from './sitting-state';

/** The explanations and summaries that the player followed a link from, so that Back returns to them. */
@Injectable({ providedIn: 'root' })
export class LeftSittings {
  private readonly byPlan = new Map<string, SittingState>();
  private isGoingBack = false;

  constructor() {
    inject(Router).events.subscribe((event) => {
      if (event instanceof NavigationStart) this.isGoingBack = Boolean(event.restoredState);
    });
  }

  /** An open question is the server's to give again, with its clock. A mixed sitting's plan is its source. */
  keep(plan: object, state: SittingState): void {
    const isSettled = !state.busy && (state.step === 'review' || state.step === 'summary');
    if (isSettled) this.byPlan.set(JSON.stringify(plan), state);
    else this.byPlan.delete(JSON.stringify(plan));
  }

  /** Nothing if the page was reached by a link, which asks for a question. */
  returnedTo(plan: object): SittingState | undefined {
    return this.isGoingBack ? this.byPlan.get(JSON.stringify(plan)) : undefined;
  }
}
