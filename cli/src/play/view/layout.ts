import { padded, widthOf } from './text';

const GAP = { x: 3, y: 1 };

interface Placed {
  lines: readonly string[];
  x: number;
  y: number;
  width: number;
}

/** Blocks of lines on a page. Each goes in the first free place: down the columns beside the first, and then under it. */
export class Layout {
  private placed: Placed[] = [];

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {}

  /** Adds all of the blocks, or none, and says which. */
  add(blocks: readonly (readonly string[])[]): boolean {
    const before = [...this.placed];
    if (blocks.every((lines) => this.place(lines))) return true;
    this.placed = before;
    return false;
  }

  lines(): string[] {
    const page: string[] = [];
    for (const { lines, x, y } of this.placed.toSorted((a, b) => a.x - b.x)) {
      for (const [index, line] of lines.entries()) page[y + index] = padded(page[y + index] ?? '', x) + line;
    }
    return Array.from(page, (line = '') => line.trimEnd());
  }

  private place(lines: readonly string[]): boolean {
    const width = widthOf(lines);
    const ascending = (numbers: number[]) => numbers.sort((a, b) => a - b);
    const lefts = [...ascending(this.placed.map((it) => it.x + it.width + GAP.x)), 0];
    const tops = [0, ...ascending(this.placed.map((it) => it.y + it.lines.length + GAP.y))];
    const place = lefts.flatMap((x) => tops.map((y) => ({ lines, x, y, width }))).find((it) => this.isFree(it));
    if (place) this.placed.push(place);
    return place !== undefined;
  }

  private isFree(block: Placed): boolean {
    const isBefore = (a: Placed, b: Placed) => a.x + a.width + GAP.x <= b.x || a.y + a.lines.length + GAP.y <= b.y;
    return (
      block.x + block.width <= this.columns &&
      block.y + block.lines.length <= this.rows &&
      this.placed.every((other) => isBefore(block, other) || isBefore(other, block))
    );
  }
}
