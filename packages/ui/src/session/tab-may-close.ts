import { fromEvent, merge, type Observable } from 'rxjs';

/** The moments to keep a page's work. A phone may discard a hidden tab without another event. */
export function tabMayClose(): Observable<Event> {
  return merge(fromEvent(window, 'pagehide'), fromEvent(document, 'visibilitychange'));
}
