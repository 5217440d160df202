import type { Chess } from 'chessops';
import { commandsFor, searchablePosition } from './commands';
import { EngineFailure, type Analysis, type Engine, type Search } from './engine';
import { variationsIn } from './info';
import { Session, type Launch } from './session';

interface Settings {
  idleMillis: number;
  hangMillis: number;
  attempts: number;
  /** Told of each attempt that fails. */
  onFailure?: (failure: EngineFailure) => void;
}

const DEFAULTS: Settings = {
  // It holds about 130 MB, and starts in a quarter of a second.
  idleMillis: 60_000,
  // Far beyond any search, as it gets little of a busy machine.
  hangMillis: 60_000,
  attempts: 3,
};

const SET_UP = ['setoption name Threads value 1', 'setoption name Hash value 8'];

/** Searches one position at a time, in the order asked. It starts on demand, stops when idle, and restarts if it must. */
export class UciEngine implements Engine {
  private readonly settings: Settings;
  private running?: { session: Session; name?: string };
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer?: ReturnType<typeof setTimeout>;
  private isClosed = false;
  /** How many searches wait or are under way. */
  pending = 0;

  constructor(
    private readonly launch: Launch,
    settings: Partial<Settings> = {},
  ) {
    this.settings = { ...DEFAULTS, ...settings };
  }

  /** A search whose signal aborts before its turn is never run. */
  async search(search: Search, signal?: AbortSignal): Promise<Analysis> {
    const position = searchablePosition(search.fen);
    const commands = commandsFor(position, search);
    if (!position.hasDests()) {
      return { engine: '', lines: [{ score: position.isCheck() ? { mate: 0 } : { cp: 0 }, moves: [] }] };
    }
    clearTimeout(this.idleTimer);
    this.pending++;
    const result = this.queue.then(() => this.withRestarts(position, commands, signal));
    this.queue = result.catch(() => undefined);
    try {
      return await result;
    } finally {
      if (--this.pending === 0 && !this.isClosed) {
        this.idleTimer = setTimeout(() => this.running?.session.end('it was idle'), this.settings.idleMillis);
      }
    }
  }

  /** Ends the engine for good. Searches that wait fail. */
  close(): void {
    this.isClosed = true;
    clearTimeout(this.idleTimer);
    this.running?.session.end('it was closed');
  }

  private async withRestarts(position: Chess, commands: string[], signal?: AbortSignal): Promise<Analysis> {
    for (let attempt = 1; ; attempt++) {
      signal?.throwIfAborted();
      if (this.isClosed) throw new EngineFailure('The engine stopped: it was closed');
      try {
        return await this.run(position, commands);
      } catch (error) {
        if (!(error instanceof EngineFailure)) throw error;
        if (!this.isClosed) this.settings.onFailure?.(error);
        if (attempt >= this.settings.attempts) throw error;
      }
    }
  }

  private async run(position: Chess, commands: string[]): Promise<Analysis> {
    if (!this.running || this.running.session.hasEnded) {
      this.running = { session: new Session(this.launch, this.settings.hangMillis) };
    }
    const { running } = this;
    running.name ??= await introduce(running.session);
    // A new game empties the hash table, so that no search depends on those before it.
    await running.session.ask(['ucinewgame', 'isready'], 'readyok');
    const [best, ...others] = variationsIn(position, await running.session.ask(commands, 'bestmove'));
    if (!best) throw new EngineFailure('The engine gave no line');
    return { engine: running.name, lines: [best, ...others] };
  }
}

async function introduce(session: Session): Promise<string> {
  const greeting = await session.ask(['uci'], 'uciok');
  await session.ask([...SET_UP, 'isready'], 'readyok');
  return greeting.find((line) => line.startsWith('id name '))?.slice('id name '.length, 100) ?? 'Unnamed engine';
}
