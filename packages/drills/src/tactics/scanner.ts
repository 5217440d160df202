import { cutLine } from '@chessdrills/chess';
import type { Engine, Variation } from '@chessdrills/engine';
import type { Chess } from 'chessops';
import { bestLine, clearPunishments, holds, NODES, undecided, type Turn } from './confirm';
import type { TacticLevel } from './findings';

/** Cheap looks at one game, which say what is worth confirming. Each position is searched once. */
export class Scanner {
  private readonly seen = new Map<Chess, Variation>();

  constructor(private readonly engine: Engine) {}

  get positions(): number {
    return this.seen.size;
  }

  async punishingLevel(turn: Turn): Promise<TacticLevel | undefined> {
    const reply = await this.scan(turn.after);
    const { gain, mates } = cutLine(turn.after, reply.moves, turn.before.board);
    const chances = gain > 0 || mates ? undecided(await this.scan(turn.before)) : undefined;
    if (chances === undefined) return undefined;
    return (await clearPunishments(this.engine, turn, chances, reply, NODES.scan))?.level;
  }

  async holds(turn: Turn): Promise<boolean> {
    const chances = undecided(await this.scan(turn.before));
    return chances !== undefined && holds(turn, chances, await this.scan(turn.after));
  }

  private async scan(position: Chess): Promise<Variation> {
    const line = this.seen.get(position) ?? (await bestLine(this.engine, position, NODES.scan));
    this.seen.set(position, line);
    return line;
  }
}
