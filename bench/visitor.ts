import type { QuestionOf } from '@chessdrills/contracts/http';
import { Agent, request, type IncomingMessage } from 'node:http';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { millisOf } from './measure';

export const PASSWORD = 'a benchmark password';

const agent = new Agent({ keepAlive: true });

/** Someone using the HTTP routes. It shares the server's cores, so it spares itself the cost of `fetch`. */
export class Visitor {
  constructor(
    private readonly url: string,
    public cookie = '',
  ) {}

  async send<T>(method: string, path: string, body?: object): Promise<T> {
    const isBytes = body instanceof Uint8Array;
    const type = isBytes ? 'application/octet-stream' : 'application/json';
    const headers = { cookie: this.cookie, ...(body && { 'content-type': type }) };
    const call = request(`${this.url}/api/v1${path}`, { method, headers, agent });
    const [response] = (await once(call.end(isBytes ? body : JSON.stringify(body)), 'response')) as [IncomingMessage];
    this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? this.cookie;
    const reply = await text(response);
    if ((response.statusCode ?? 500) >= 400) throw new Error(`${method} ${path}: ${reply}`);
    return (reply && JSON.parse(reply)) as T;
  }

  async join(username: string): Promise<this> {
    await this.send('POST', '/accounts', { username, password: PASSWORD });
    await this.send('POST', '/membership/free', {});
    return this;
  }

  /** Plays one ranked question, and returns how long the two requests took. */
  async play(thinkingMillis = 0): Promise<{ asking: number; answering: number }> {
    const start = performance.now();
    const { id, squares } = await this.send<QuestionOf<'count'>>('POST', '/questions', { drill: 'count' });
    const asking = performance.now() - start;
    const counts = Object.fromEntries(squares.map((square) => [square, { white: 1, black: 1 }]));
    if (thinkingMillis) await setTimeout(thinkingMillis);
    return { asking, answering: await millisOf(() => this.send('POST', `/questions/${id}/answer`, { counts })) };
  }
}
