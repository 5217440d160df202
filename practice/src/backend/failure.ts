import { HttpErrorResponse } from '@angular/common/http';
import { DrillError } from '@chessdrills/drills';
import { EngineFailure } from '@chessdrills/engine';
import { toFailure, type Failure } from '@chessdrills/ui/api/failure';
import { TimeoutError } from 'rxjs';

const STORAGE_FULL =
  'This device’s storage is full, so that is not saved. Your results so far are safe. Remove a library or some games, or free some space, and try again.';
const NO_ENGINE = 'The engine could not run in this browser, so that position cannot be checked. Try again.';

/** What to tell the player of any error here: a refusal, the storage's, or the site's. */
export function failureOf(error: unknown): Failure {
  if (error instanceof HttpErrorResponse || error instanceof TimeoutError) return toFailure(error);
  if (error instanceof DrillError) return { outage: false, reason: error.reason, detail: error.message };
  if (error instanceof EngineFailure) return { outage: false, reason: 'ENGINE_UNAVAILABLE', detail: NO_ENGINE };
  if (error instanceof DOMException && error.name === 'QuotaExceededError') {
    return { outage: false, reason: 'STORAGE_FULL', detail: STORAGE_FULL };
  }
  console.error(error);
  const detail =
    error instanceof DOMException
      ? 'The browser could not read or save that. Reload the page, or leave private browsing, and try again.'
      : 'Something went wrong in the app. Reload the page, and try again.';
  return { outage: false, reason: null, detail };
}
