import { COLORS } from 'chessops';
import { PHASES } from './circumstances';
import type { CountedMistake, Digest } from './digest';
import { headlineOf, worstHabit } from './headline';
import { rateOf } from './rate';
import type { Findings, MistakeFilter } from './schemas';

export interface ReviewedGame {
  id: string;
  playedAt: number | null;
  digest: Digest;
}

const movesIn = ({ moves }: Digest) => moves.opening + moves.middlegame + moves.endgame;
const overall = (games: ReviewedGame[]) =>
  rateOf(games.map(({ digest }) => ({ moves: movesIn(digest), mistakes: digest.mistakes.length })));
const mainMotif = ({ motifs: [main] }: CountedMistake) => main ?? ('none' as const);

/** The commonest first. */
function tally<Name extends string>(names: (Name | undefined)[]): { name: Name; mistakes: number }[] {
  const counts = new Map<Name, number>();
  for (const name of names) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .map(([name, mistakes]) => ({ name, mistakes }))
    .sort((a, b) => b.mistakes - a.mistakes || a.name.localeCompare(b.name));
}

function byMonth(games: ReviewedGame[]): Findings['byMonth'] {
  const months = new Map<string, ReviewedGame[]>();
  for (const game of games) {
    if (game.playedAt === null) continue;
    const month = new Date(game.playedAt).toISOString().slice(0, 7);
    const others = months.get(month) ?? [];
    others.push(game);
    months.set(month, others);
  }
  return [...months.keys()].sort().map((month) => ({ month, ...overall(months.get(month) ?? []) }));
}

function byClock(games: ReviewedGame[]): Findings['byClock'] {
  const timed = games.map(({ digest }) => digest).filter(({ movesShortOfTime }) => movesShortOfTime !== null);
  const rate = (isShort: boolean) =>
    rateOf(
      timed.map((digest) => ({
        moves: isShort ? (digest.movesShortOfTime ?? 0) : movesIn(digest) - (digest.movesShortOfTime ?? 0),
        mistakes: digest.mistakes.filter(({ isShortOfTime }) => isShortOfTime === isShort).length,
      })),
    );
  return timed.length > 0 ? { shortOfTime: rate(true), withTime: rate(false) } : null;
}

export function findingsIn(games: ReviewedGame[]): Findings {
  const mistakes = games.flatMap(({ digest }) => digest.mistakes);
  return {
    reviewed: games.length,
    mistakes: mistakes.length,
    blunders: mistakes.filter(({ severity }) => severity === 'blunder').length,
    headline: headlineOf(games.length, mistakes),
    overall: overall(games),
    byMonth: byMonth(games),
    byMotif: tally(mistakes.map(mainMotif)),
    byPiece: tally(mistakes.map(({ piece }) => piece)),
    bySquare: tally(mistakes.map(({ square }) => square)),
    byPhase: PHASES.map((name) => {
      const inPhase = ({ digest }: ReviewedGame) => ({
        moves: digest.moves[name],
        mistakes: digest.mistakes.filter(({ phase }) => phase === name).length,
      });
      return { name, ...rateOf(games.map(inPhase)) };
    }),
    byColour: COLORS.map((name) => ({ name, ...overall(games.filter(({ digest }) => digest.side === name)) })),
    byClock: byClock(games),
  };
}

/** The mistakes behind a figure of the report, in the order of their games. */
export function mistakesMatching(games: ReviewedGame[], filter: MistakeFilter): { gameId: string; ply: number }[] {
  const fits = <T>(wanted: T | undefined, value: T) => wanted === undefined || wanted === value;
  const inHeadline = new Set(worstHabit(games.flatMap(({ digest }) => digest.mistakes))?.[1]);
  const matches = (mistake: CountedMistake) =>
    fits(filter.inHeadline, inHeadline.has(mistake)) &&
    fits(filter.motif, mainMotif(mistake)) &&
    fits(filter.piece, mistake.piece) &&
    fits(filter.square, mistake.square) &&
    fits(filter.phase, mistake.phase) &&
    fits(filter.shortOfTime, mistake.isShortOfTime);
  return games
    .filter(({ digest }) => fits(filter.colour, digest.side))
    .flatMap(({ id, digest }) => digest.mistakes.filter(matches).map(({ ply }) => ({ gameId: id, ply })));
}
