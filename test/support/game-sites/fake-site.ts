import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { fakeGame, type FakeGame } from './games';

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** Sent one after another. On lichess, each is a game. */
  pieces?: string[];
}

export interface Asked {
  url: URL;
  headers: IncomingHttpHeaders;
}

/** What goes wrong with a request. `after` counts the pieces that are sent whole, before half of the next. */
export type Fault =
  | { reply: Reply }
  /** `cut` drops the connection, `ended` ends the reply as if it were whole, and `stalled` sends no more. */
  | { stream: 'cut' | 'ended' | 'stalled'; after: number }
  /** The reply waits for this. */
  | { until: Promise<unknown> };

export const json = (body: unknown, status = 200): Reply => ({
  status,
  headers: { 'content-type': 'application/json' },
  pieces: [JSON.stringify(body)],
});

export const html = (status: number): Reply => ({
  status,
  headers: { 'content-type': 'text/html' },
  pieces: ['<!DOCTYPE html><html><body><h1>Page not found!</h1></body></html>'],
});

/** What the fakes of the two sites share: players, a record of requests, faults, and a 429 for a parallel request. */
export abstract class FakeSite {
  origin = '';
  requests: Asked[] = [];
  /** How many requests came while another was being answered. */
  parallel = 0;
  /** Asked about each request. */
  fault?: (asked: Asked) => Fault | undefined;
  millisAPiece = 0;
  /** Closed accounts, in lower case. */
  readonly closed = new Set<string>();
  protected readonly players = new Map<string, FakeGame[]>();
  private answering = 0;
  private readonly server = createServer((request, response) => void this.serve(request, response));

  protected abstract answer(asked: Asked): Reply;

  /** Adds the player if they are new, and these games of theirs, the oldest first. A number means so many of BLUNDERS. */
  add(player: string, games: number | Partial<FakeGame>[] = 0): FakeGame[] {
    const known = this.players.get(player.toLowerCase()) ?? [];
    const given = typeof games === 'number' ? Array.from({ length: games }, () => ({})) : games;
    const added = given.map((game, index) => fakeGame(player, game, known.length + index));
    this.players.set(player.toLowerCase(), [...known, ...added]);
    return added;
  }

  /** The next request whose address matches has this fault. */
  failOnce(fault: Fault, address = /./): void {
    this.fault = ({ url }) => {
      if (!address.test(url.href)) return undefined;
      this.fault = undefined;
      return fault;
    };
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  private async serve({ url = '', headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    const asked = { url: new URL(url, this.origin), headers };
    this.requests.push(asked);
    if (this.answering > 0) {
      this.parallel++;
      return void response.writeHead(429).end();
    }
    this.answering++;
    response.on('close', () => this.answering--);

    const fault = this.fault?.(asked);
    if (fault && 'until' in fault) await fault.until;
    const reply = fault && 'reply' in fault ? fault.reply : this.answer(asked);
    response.writeHead(reply.status ?? 200, reply.headers);
    for (const [index, piece] of (reply.pieces ?? []).entries()) {
      if (this.millisAPiece) await setTimeout(this.millisAPiece);
      if (response.destroyed) return;
      if (fault && 'stream' in fault && index === fault.after) {
        await new Promise((sent) => response.write(piece.slice(0, Math.floor(piece.length * 0.8)), sent));
        if (fault.stream === 'cut') response.destroy();
        if (fault.stream === 'ended') response.end();
        return;
      }
      response.write(piece);
    }
    response.end();
  }
}
