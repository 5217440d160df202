export interface LocalRequest<Body> {
  /** What the route's `:id` stands for. */
  id: string;
  query: Partial<Record<string, string>>;
  body: Body;
}

/** The gateway's routes that the pages call, answered on the device. A key is like "GET /questions/:id/game". */
export type LocalRoutes = Record<string, (request: LocalRequest<never>) => unknown>;

/** Reaches the page as the gateway's problem would. The message is a sentence for the player. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}
