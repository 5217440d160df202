import { plainText, type Game, type GameRecord } from '@chessdrills/chess/pgn';
import type { Color } from 'chessops';
import { DrillError } from '../drill-error';
import { REVIEW_LIMITS } from './limits';
import { playedGame, type PlayedGame } from './played-game';
import { noSuchPlayer, PlayerCounts, sideOf } from './players';
import { TOO_LONG } from './review-game';

export interface GameOfPlayer {
  game: PlayedGame;
  side: Color;
}

/** How many of a file's games were not taken, by cause. */
export type LeftOut = Record<'variant' | 'unreadable' | 'unfinished' | 'tooLong' | 'otherPlayers' | 'older', number>;

const MOST_NAMES = 20;

const namesIn = ({ tags }: Game) => ({ tags: { White: tags.get('White'), Black: tags.get('Black') } });

export function whyLeftOut({ plies, result }: Game): 'unfinished' | 'tooLong' | undefined {
  if (plies > REVIEW_LIMITS.plies) return 'tooLong';
  return result === '*' || plies < 2 ? 'unfinished' : undefined;
}

export async function playersIn(records: AsyncIterable<GameRecord>) {
  const counts = new PlayerCounts();
  let games = 0;
  for await (const record of records) {
    if (record.kind !== 'game') continue;
    counts.add(namesIn(record.game));
    games++;
  }
  return { games, players: counts.top(MOST_NAMES) };
}

/** The newest first. Games with no date come last, and of two on one day, the later in the file is the newer. */
function newest(games: GameOfPlayer[], most: number): GameOfPlayer[] {
  return games.sort((a, b) => (b.game.playedAt ?? -Infinity) - (a.game.playedAt ?? -Infinity) || 0).slice(0, most);
}

/** A player's finished games in a file, newest first. `colour` is for games that name nobody. Refuses a file with none. */
export async function gamesOfPlayer(
  records: AsyncIterable<GameRecord>,
  { player, colour }: { player?: string; colour?: Color },
  most = REVIEW_LIMITS.gamesAFile,
): Promise<{ games: GameOfPlayer[]; leftOut: LeftOut }> {
  const leftOut: LeftOut = { variant: 0, unreadable: 0, unfinished: 0, tooLong: 0, otherPlayers: 0, older: 0 };
  const [counts, games] = [new PlayerCounts(), [] as GameOfPlayer[]];
  let firstFault = '';
  for await (const record of records) {
    if (record.kind === 'skipped') {
      leftOut[/variant/i.test(record.reason) ? 'variant' : 'unreadable']++;
      firstFault ||= `Line ${record.line}: ${record.reason}`;
      continue;
    }
    counts.add(namesIn(record.game));
    const side = player ? sideOf(namesIn(record.game), player) : colour;
    const cause = side ? whyLeftOut(record.game) : 'otherPlayers';
    if (cause) leftOut[cause]++;
    else if (side) games.push({ game: playedGame(record.game), side });
  }
  leftOut.older = Math.max(0, games.length - most);
  if (games.length > 0) return { games: newest(games.reverse(), most), leftOut };
  throw nothingToReview(leftOut, firstFault, noSuchPlayer(plainText(player ?? ''), counts));
}

function nothingToReview(leftOut: LeftOut, firstFault: string, unknown: string): DrillError {
  const refusal = (reason: string, message: string) => new DrillError('invalid', reason, message);
  if (leftOut.unfinished) {
    return refusal(
      'NO_FINISHED_GAMES',
      'Only finished games are reviewed. End each with its result: 1-0, 0-1 or 1/2-1/2.',
    );
  }
  if (leftOut.tooLong) return refusal('GAME_TOO_LONG', TOO_LONG);
  if (leftOut.otherPlayers) return refusal('PLAYER_NOT_IN_FILE', unknown);
  if (leftOut.unreadable) return refusal('NO_GAMES', `No game could be read. ${firstFault}`);
  if (leftOut.variant)
    return refusal('ONLY_VARIANTS', 'These are all games of a variant. Only standard chess is reviewed.');
  return refusal('NO_GAMES', 'No games were found in it.');
}
