import { type Role, ROLES } from 'chessops';

// Pawn, knight, bishop, rook, queen and king. A character on the screen holds two of these dots, one above the other.
const SMALL = `
....... ...#... ...#... .#.#.#. #..#..# ...#...
...#... ..###.. ..#.#.. .#####. #.###.# ..###..
..###.. .#####. ..###.. ..###.. .#####. ##.#.##
...#... ....##. ...#... ..###.. ..###.. #######
..###.. ..###.. ..###.. ..###.. ..###.. .#####.
.#####. .#####. .##.##. .#####. .#####. .#####.`;

const LARGE = `
......... ....#.#.. ....#.... ......... ..#.#.#.. ....#....
......... ...####.. ...###... .##.#.##. #.#.#.#.# ...###...
....#.... ..######. ..###.#.. .#######. #.#####.# ....#....
...###... .##.####. ..##.##.. .#######. ######### .##.#.##.
...###... ########. ..#####.. ..#####.. .#######. #########
....#.... ###.####. ...###... ..#####.. .#######. ##.###.##
...###... ...#####. ....#.... ..#####.. ..#####.. #########
...###... ..#####.. ...###... ..#####.. ..#####.. .#######.
..#####.. ..#####.. .#######. .#######. .#######. ..#####..
..#####.. .#######. .##...##. .#######. .#######. .#######.`;

/** Whether a piece covers a dot of its square. Undefined if the square, measured in dots, is too small for a picture. */
export function pictureOf(role: Role, width: number, height: number): ((x: number, y: number) => boolean) | undefined {
  const sheet = [LARGE, SMALL].map((text) => text.trim().split('\n')).find(({ length }) => length + 2 <= height);
  if (!sheet) return undefined;
  const rows = sheet.map((row) => row.split(' ')[ROLES.indexOf(role)] ?? '');
  const left = (width - (rows[0]?.length ?? 0)) >> 1;
  const top = (height - rows.length) >> 1;
  return (x, y) => rows[y - top]?.[x - left] === '#';
}
