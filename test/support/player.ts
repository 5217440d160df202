import { explainSquare } from '@chessdrills/drills';
import { randomBytes } from 'node:crypto';

export const PASSWORD = 'correct horse';

export function rightCounts({ fen, squares }) {
  return Object.fromEntries(
    squares.map((square) => {
      const { white, black } = explainSquare(fen, square);
      return [square, { white, black }];
    }),
  );
}

/** Counts that err by exactly so much. */
export function countsErringBy(error, question) {
  const counts = rightCounts(question);
  counts[question.squares[0]].white += error;
  return counts;
}

/** Someone using the HTTP routes, with a browser's memory for the cookie. */
export class Player {
  cookie = '';
  headers = {};
  username = `p${randomBytes(5).toString('hex')}`;

  /** `site` has a `url`, which may change across restarts. */
  constructor(public site) {}

  async send(method, path, body?, headers = {}) {
    const response = await fetch(`${this.site.url}/api/v1${path}`, {
      method,
      headers: {
        cookie: this.cookie,
        ...this.headers,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  /** The body of a request that must succeed. */
  async ok(method, path, body?) {
    const response = await this.send(method, path, body);
    if (response.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(response.body)}`);
    return response.body;
  }

  async signUp() {
    this.id = (await this.ok('POST', '/accounts', { username: this.username, password: PASSWORD })).account.id;
    return this;
  }

  async join() {
    await this.signUp();
    await this.ok('POST', '/membership/free', {});
    return this;
  }

  /** A program of theirs, which has a new key and no cookie. */
  async program(...scopes) {
    const { secret } = await this.ok('POST', '/keys', { name: 'Script', scopes });
    return Object.assign(new Player(this.site), { secret, headers: { authorization: `Bearer ${secret}` } });
  }

  ask(options = {}) {
    return this.ok('POST', '/questions', { drill: 'count', ...options });
  }

  answer(question, error = 0) {
    return this.ok('POST', `/questions/${question.id}/answer`, { counts: countsErringBy(error, question) });
  }

  /** Asks, lets time pass where the site has a clock of its own, and answers. */
  async play({ error = 0, millis = 1_000, ...options } = {}) {
    const question = await this.ask(options);
    await this.site.pass?.(millis);
    return this.answer(question, error);
  }

  async standing(list = 'normal') {
    return (await this.ok('GET', `/rankings/${list}`)).own;
  }
}

export async function bothLists(site) {
  const read = async (list) => (await new Player(site).ok('GET', `/rankings/${list}`)).entries;
  return { normal: await read('normal'), blitz: await read('blitz') };
}

export const refusal = (status, reason) => ({ status, body: { status, reason, detail: expect.stringMatching(/\w/) } });
