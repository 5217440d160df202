/** A listed player, with all that orders them. */
export interface Rung {
  playerId: string;
  /** The score's `sortKey`. */
  key: number;
  answers: number;
  reachedAt: number;
  /** When they drop out, as their membership ends. */
  until?: number;
}

/** Players are replaced in groups that share this many first digits of their ids. A trigger has the same number. */
const PREFIX_DIGITS = 4;

const prefixOf = (playerId: string) => playerId.slice(0, PREFIX_DIGITS);

/** As `byRank`. */
const isAhead = (a: Rung, b: Rung) =>
  (a.key - b.key || b.answers - a.answers || a.reachedAt - b.reachedAt || -Number(a.playerId < b.playerId)) < 0;

/** How many items pass a test that holds up to some point and fails after it. */
function countLeading<Item>(items: Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One table's listed players in order. They are kept in blocks, so that a change moves only a few of them. */
export class Ladder {
  size = 0;
  private readonly blocks: Rung[][] = [];
  private readonly groups = new Map<string, Rung[]>();
  private nextLapse = Infinity;

  constructor(private readonly mostInBlock = 512) {}

  has(playerId: string): boolean {
    return this.find(playerId) !== undefined;
  }

  /** How many other players are ahead of a score. */
  ahead(rung: Rung): number {
    const { block, index } = this.locate(rung);
    const own = this.find(rung.playerId);
    const earlier = this.blocks.slice(0, block).reduce((sum, { length }) => sum + length, 0);
    return earlier + index - Number(own !== undefined && isAhead(own, rung));
  }

  /** Drops the groups with these prefixes, and adds players who are not on it then. */
  replace(prefixes: string[], rungs: Rung[]): void {
    for (const prefix of prefixes) for (const rung of this.groups.get(prefix) ?? []) this.remove(rung);
    for (const rung of rungs) this.add(rung);
  }

  /** Drops those whose membership has ended. */
  lapse(now: number): void {
    if (now < this.nextLapse) return;
    this.nextLapse = Infinity;
    for (const group of this.groups.values()) {
      for (const rung of group) {
        const { until = Infinity } = rung;
        if (until <= now) this.remove(rung);
        else this.nextLapse = Math.min(this.nextLapse, until);
      }
    }
  }

  private find(playerId: string): Rung | undefined {
    return this.groups.get(prefixOf(playerId))?.find((rung) => rung.playerId === playerId);
  }

  /** Where a rung is, or would go. No block is empty. */
  private locate(rung: Rung): { block: number; index: number } {
    const begun = countLeading(this.blocks, ([first]) => first !== undefined && !isAhead(rung, first));
    const block = Math.max(0, begun - 1);
    return { block, index: countLeading(this.blocks[block] ?? [], (other) => isAhead(other, rung)) };
  }

  private add(rung: Rung): void {
    const { block, index } = this.locate(rung);
    const rungs = (this.blocks[block] ??= []);
    rungs.splice(index, 0, rung);
    if (rungs.length > this.mostInBlock) this.blocks.splice(block + 1, 0, rungs.splice(rungs.length >> 1));
    const prefix = prefixOf(rung.playerId);
    this.groups.set(prefix, (this.groups.get(prefix) ?? []).concat(rung));
    this.nextLapse = Math.min(this.nextLapse, rung.until ?? Infinity);
    this.size++;
  }

  private remove(rung: Rung): void {
    const { block, index } = this.locate(rung);
    if (this.blocks[block]?.length === 1) this.blocks.splice(block, 1);
    else this.blocks[block]?.splice(index, 1);
    const prefix = prefixOf(rung.playerId);
    this.groups.set(prefix, this.groups.get(prefix)?.filter((other) => other !== rung) ?? []);
    this.size--;
  }
}
