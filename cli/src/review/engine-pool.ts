import { UciEngine, type Engine, type Launch } from '@chessdrills/engine';

/** Lends each piece of work an engine of its own. An engine's process starts only when it is first needed. */
export class EnginePool {
  private readonly engines: UciEngine[];
  private readonly free: Engine[];
  private readonly waiting: ((engine: Engine) => void)[] = [];

  constructor(launch: Launch, size: number) {
    this.engines = Array.from({ length: size }, () => new UciEngine(launch));
    this.free = [...this.engines];
  }

  async run<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    const engine = this.free.pop() ?? (await new Promise<Engine>((resolve) => this.waiting.push(resolve)));
    try {
      return await work(engine);
    } finally {
      const next = this.waiting.shift();
      if (next) next(engine);
      else this.free.push(engine);
    }
  }

  close(): void {
    for (const engine of this.engines) engine.close();
  }
}
