import { EngineFailure } from './engine';

/** A running engine: a child process or a worker. */
export interface Connection {
  send(command: string): void;
  end(): void;
}

/** Starts an engine. `onLine` gets each line that it writes, and `onExit` is called if it ends or cannot start. */
export type Launch = (onLine: (line: string) => void, onExit: (cause: string) => void) => Connection;

/** One run of an engine, which does one thing at a time. Once it has failed, it stays failed. */
export class Session {
  private readonly connection: Connection;
  private failure?: EngineFailure;
  private waiting?: { onLine(line: string): void; reject(failure: EngineFailure): void };

  constructor(
    launch: Launch,
    private readonly hangMillis: number,
  ) {
    this.connection = launch(
      (line) => this.waiting?.onLine(line),
      (cause) => this.end(cause),
    );
  }

  get hasEnded(): boolean {
    return this.failure !== undefined;
  }

  /** Resolves to what the engine writes, up to the line that begins with `last`. */
  ask(commands: string[], last: string): Promise<string[]> {
    if (this.failure) return Promise.reject(this.failure);
    const timer = setTimeout(() => this.end(`it gave no answer within ${this.hangMillis} ms`), this.hangMillis);
    return new Promise<string[]>((resolve, reject) => {
      const lines: string[] = [];
      const onLine = (line: string) => lines.push(line) && line.startsWith(last) && resolve(lines);
      this.waiting = { onLine, reject };
      for (const command of commands) this.connection.send(command);
    }).finally(() => {
      clearTimeout(timer);
      this.waiting = undefined;
    });
  }

  end(cause: string): void {
    if (this.failure) return;
    this.failure = new EngineFailure(`The engine stopped: ${cause}`);
    this.waiting?.reject(this.failure);
    this.connection.end();
  }
}
