/** A set's questions may have to be checked by the engine first. */
export const MAKING_PATIENCE_MILLIS = 60_000;
