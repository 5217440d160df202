import { Chalk, type ChalkInstance } from 'chalk';

/** What the output can show. */
export interface Theme {
  /** Does nothing where there is no colour. */
  chalk: ChalkInstance;
  isAscii: boolean;
}

export const PLAIN: Theme = { chalk: new Chalk({ level: 0 }), isAscii: true };

/** Node's judgement of the terminal, which honours NO_COLOR. 256 colours are all that the board needs. */
export function terminalTheme(): Theme {
  const depth = process.stdout.getColorDepth();
  return { chalk: new Chalk({ level: depth >= 8 ? 2 : depth >= 4 ? 1 : 0 }), isAscii: false };
}

export type Shade = 'light' | 'dark' | 'lightMoved' | 'darkMoved' | 'check' | 'white' | 'black';

/** With 16 colours, and with 256. White and black pieces must both stand out on every square. */
const SHADES = {
  light: ['yellow', 180],
  dark: ['green', 66],
  lightMoved: ['cyan', 178],
  darkMoved: ['cyan', 136],
  check: ['magenta', 167],
  white: ['whiteBright', 231],
  black: ['black', 16],
} as const satisfies Record<Shade, unknown>;

export function paint({ chalk }: Theme, text: string, front: Shade, back: Shade): string {
  const [[frontName, frontCode], [backName, backCode]] = [SHADES[front], SHADES[back]];
  if (chalk.level > 1) return chalk.ansi256(frontCode).bgAnsi256(backCode)(text);
  const background = `bg${backName.charAt(0).toUpperCase()}${backName.slice(1)}` as `bg${Capitalize<typeof backName>}`;
  return chalk[frontName][background](text);
}
