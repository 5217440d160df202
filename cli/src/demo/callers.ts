import { present } from '@chessdrills/contracts/present';
import { Refusal, type CallSettings, type Clients } from '@chessdrills/runtime';
import { setTimeout } from 'node:timers/promises';

/** Nobody is waiting on a simulated call, and one that is cut off may have been done all the same. */
const DEADLINE_MILLIS = 10 * 60_000;
const TRIES = 10;
const RETRY_MILLIS = 500;
/** What a slow or sleeping machine causes: a deadline missed between two services, or a token past its minute. */
const TRANSIENT = ['UNAVAILABLE', 'NOT_SIGNED_IN'];

/** Makes a call, and makes it again if it fails for want of time. */
export async function withRetries<T>(send: (call: CallSettings) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await send({ deadlineMillis: DEADLINE_MILLIS });
    } catch (error) {
      if (tries === TRIES || !(error instanceof Refusal && TRANSIENT.includes(error.reason))) throw error;
      await setTimeout(RETRY_MILLIS);
    }
  }
}

/** Calls the services as the simulated people. Their tokens expire by the real clock, however far the demo has got. */
export class Callers {
  private readonly tokens = new Map<string, string>();

  constructor(private readonly clients: Clients) {}

  /** Returns the person's id. The first sign-in makes their account. */
  signIn(username: string): Promise<string> {
    const { account } = this.clients;
    return withRetries(async (call) => {
      const { link } = await account.createSimulatedPlayerLink({ username }, call);
      const signedIn = await account.signIn({ proof: { $case: 'linkToken', value: present(link).token } }, call);
      this.tokens.set(username, (await account.exchangeSession(signedIn, call)).token);
      return present(signedIn.account).id;
    });
  }

  as<T>(username: string, send: (call: CallSettings) => Promise<T>): Promise<T> {
    return withRetries(async (call) => {
      if (!this.tokens.has(username)) await this.signIn(username);
      return send({ ...call, token: this.tokens.get(username) }).catch((error: unknown) => {
        this.tokens.delete(username);
        throw error;
      });
    });
  }
}
