import { InjectionToken, type EnvironmentProviders, type Signal, type Type, type WritableSignal } from '@angular/core';

/** What a mixed sitting tells the drill's page that is playing its question. */
export interface Mix {
  heading: Signal<string>;
  exit: Signal<string>;
  /** The question is of another drill than the one before it, or is the first. */
  isNewDrill: Signal<boolean>;
  /** For screen readers. Its live region outlasts each drill's page, as a new one would not be read. */
  status: WritableSignal<string>;
}

export const MIX = new InjectionToken<Mix>('Mixed sitting');

/** A drill's own page, with what its route would give it. The sitting that its inputs describe is never opened. */
export interface MixedPage {
  component: Type<unknown>;
  inputs?: Record<string, unknown>;
  providers?: EnvironmentProviders[];
}
