/** Whether a key press or a paste is meant for a field or a dialog, and not for the board. */
export function isTaken({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
}
