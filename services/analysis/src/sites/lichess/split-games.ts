import { SiteProblem } from '../problems';
import { isWebPage } from '../reply';

const TAG_LINE = /^\s*\[\w+\s+"/;
const RESULT_AT_END = /(?:^|\s)(?:1-0|0-1|1\/2-1\/2|\*)\s*$/;
const LONGEST_GAME = 200_000;

/** Yields the whole games that each piece of a stream completes. A stream that ends within a game was cut. */
export async function* splitGames(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let [game, rest, hasMoves] = ['', '', false];

  function gamesEndingIn(lines: string[]): string[] {
    const games: string[] = [];
    const end = () => {
      games.push(game);
      [game, hasMoves] = ['', false];
    };
    for (const line of lines) {
      const isTag = TAG_LINE.test(line);
      if (isTag && hasMoves) end();
      game += `${line}\n`;
      hasMoves ||= !isTag && line.trim() !== '';
      if (!isTag && RESULT_AT_END.test(line.slice(-20))) end();
    }
    return games;
  }

  for await (const piece of pieces) {
    if (isWebPage(game + rest + piece)) throw new SiteProblem('UNREADABLE_REPLY');
    const lines = (rest + piece).split('\n');
    rest = lines.pop() ?? '';
    yield gamesEndingIn(lines);
    if (game.length + rest.length > LONGEST_GAME) throw new SiteProblem('UNREADABLE_REPLY');
  }
  yield gamesEndingIn([rest]);
  if (game.trim()) throw new SiteProblem(game.trimStart().startsWith('[') ? 'STREAM_CUT' : 'UNREADABLE_REPLY');
}
