/** A route's particular refusals, by status. The manual lists those that any route can give. */
type Refusals = Partial<Record<400 | 401 | 404 | 409 | 429 | 503, string[]>>;

/** A route's description, with a line for each status that it refuses with. */
export function withRefusals(text: string, refusals: Refusals): string {
  const lines = Object.entries(refusals).map(
    ([status, reasons]) => `Refused with ${status}: ${reasons.map((reason) => `\`${reason}\``).join(', ')}.`,
  );
  return [text, ...lines].join('\n');
}
