/** A command that cannot be carried out. Its message is for the players, and nothing has changed. */
export class InputError extends Error {}
