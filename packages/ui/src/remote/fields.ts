/** A form's named fields. An unticked box is left out. */
export type Fields = Partial<Record<string, string>>;

/** Takes over a form's submit event, and returns what was typed. */
export function submittedFields(event: Event): Fields {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Fields;
}
