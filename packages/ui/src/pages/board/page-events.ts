export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Whether a key press or a paste is meant for a field or a dialog, and not for the board. */
export function isTaken({ target }: Event): boolean {
  return isDialogOpen() || (target instanceof Element && target.closest('input, textarea, select') !== null);
}
