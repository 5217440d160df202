/** Why a request is refused: it makes no sense, cannot be met as things stand, or names something that is not there. */
export type Fault = 'invalid' | 'unable' | 'missing';

/** The reason is stable, and the message is meant for the player. */
export class DrillError extends Error {
  override name = 'DrillError';

  constructor(
    readonly fault: Fault,
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}
