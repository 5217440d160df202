const FIELDS = 'input:not([type=radio], [type=checkbox]), select, textarea';

/** Whether a key press is the page's to use: not a browser shortcut, and not typing in a field. */
export function isPlainKey(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey && !isWithin(event, FIELDS);
}

/** Enter and Space belong to the focused link or button, if there is one. */
export function isFreeKey(event: KeyboardEvent): boolean {
  return isPlainKey(event) && !isWithin(event, 'a, button');
}

export function isFreeEnter(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && isFreeKey(event);
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
