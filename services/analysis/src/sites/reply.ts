import { SiteProblem, type ProblemReason } from './problems';

export class ReplyTooLarge extends SiteProblem {
  constructor() {
    super('UNREADABLE_REPLY');
  }
}

/** Waits for a step of an exchange, and fails with this reason if the connection does. */
export type Waiter = <T>(step: Promise<T>, ifBroken: ProblemReason) => Promise<T>;

/** A site's response, whose body is read within a size. */
export class Reply {
  readonly status: number;
  readonly etag?: string;
  /** All of the body has been read. */
  isRead = false;

  constructor(
    private readonly response: Response,
    private readonly mostBytes: number,
    private readonly wait: Waiter,
  ) {
    this.status = response.status;
    this.etag = response.headers.get('etag') ?? undefined;
  }

  async *pieces(): AsyncGenerator<string> {
    const reader: ReadableStreamDefaultReader<Uint8Array> | undefined = this.response.body?.getReader();
    const decoder = new TextDecoder();
    for (let bytes = 0; reader;) {
      const { done, value } = await this.wait(reader.read(), 'STREAM_CUT');
      if (done) break;
      if ((bytes += value.length) > this.mostBytes) throw new ReplyTooLarge();
      yield decoder.decode(value, { stream: true });
    }
    this.isRead = true;
  }

  async text(): Promise<string> {
    let text = '';
    for await (const piece of this.pieces()) text += piece;
    return text;
  }
}

/** By its text, as some servers call everything HTML. */
export const isWebPage = (text: string) => /^\s*</.test(text);

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
