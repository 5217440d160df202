import { cutLine, type Ply } from '@chessdrills/chess';
import type { Engine, Variation } from '@chessdrills/engine';
import type { Chess } from 'chessops';
import { questionFen } from '../positions/game-positions';
import { bestLine, clearPunishments, holds, NODES, replyTo, undecided, type Turn } from './confirm';
import type { TacticLevel } from './findings';

/** Cheap looks at one game, which say what is worth confirming. Each position is searched once. */
export class Scanner {
  private readonly seen = new Map<Chess, Variation>();

  constructor(private readonly engine: Engine) {}

  /** Looks at several moves of one position in one search, which costs far less than a search for each. */
  async scanMoves(position: Chess, plies: Ply[]): Promise<void> {
    if (plies.length === 0 || undecided(await this.scan(position)) === undefined) return;
    const among = plies.map(({ san }) => san);
    const search = { fen: questionFen(position), nodes: NODES.scanAMove * among.length, lines: among.length, among };
    for (const line of (await this.engine.search(search)).lines) {
      const played = plies.find(({ san }) => san === line.moves[0]);
      if (played) this.seen.set(played.after, replyTo(line));
    }
  }

  hasSeen({ after }: Turn): boolean {
    return this.seen.has(after);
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
