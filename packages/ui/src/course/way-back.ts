/** Reads a lesson's `back`: the path of the question that it was looked up from. */
export const wayBack = (text?: string) => (text && /^(\/[\w-]+)+$/.test(text) ? text : undefined);
