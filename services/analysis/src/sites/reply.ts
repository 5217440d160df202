import { SiteProblem, type ProblemReason } from './problems';

export class ReplyTooLarge extends SiteProblem {
  constructor() {
    super('UNREADABLE_REPLY');
  }
}

/** Waits for a step of an exchange, and fails with this reason if the connection does. */
export type Waiter = <T>(step: Promise<T>, ifBroken: ProblemReason) => Promise<T>;

type Reader = ReadableStreamDefaultReader<Uint8Array>;

interface Piece {
  bytes: Uint8Array;
  next: Promise<Piece | undefined>;
}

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

  /** It reads ahead of its caller, as what is still unread when a connection drops is lost. */
  async *pieces(): AsyncGenerator<string> {
    const decoder = new TextDecoder();
    for (let piece = await this.readFrom(this.response.body?.getReader(), 0); piece; piece = await piece.next) {
      yield decoder.decode(piece.bytes, { stream: true });
    }
  }

  async text(): Promise<string> {
    let text = '';
    for await (const piece of this.pieces()) text += piece;
    return text;
  }

  private async readFrom(reader: Reader | undefined, read: number): Promise<Piece | undefined> {
    const bytes = reader && (await this.wait(reader.read(), 'STREAM_CUT')).value;
    this.isRead = !bytes;
    if (!bytes) return undefined;
    if (read + bytes.length > this.mostBytes) throw new ReplyTooLarge();
    const next = this.readFrom(reader, read + bytes.length);
    // The caller may stop before it gets there.
    next.catch(() => undefined);
    return { bytes, next };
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
