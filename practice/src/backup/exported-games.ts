// My games in an export. Ids and digests are left out, as they follow from the rest.
import { MOTIFS } from '@chessdrills/chess';
import { plainText } from '@chessdrills/chess/pgn';
import { REVIEW_LIMITS, TACTIC_LEVELS } from '@chessdrills/drills';
import { Refutation } from '@chessdrills/drills/judging/schemas';
import { KEPT_TAGS } from '@chessdrills/drills/review/played-game';
import { GameHeading, GameMistake } from '@chessdrills/drills/review/schemas';
import { Color, EngineName, San } from '@chessdrills/drills/schemas';
import * as z from 'zod';
import type { WholeGame } from '../games/records';

/** The report reads a month from a date with a four-digit year. */
const Time = z.int().min(Date.UTC(1000, 0)).max(Date.UTC(9999, 0));
const Fen = z.string().max(200);
const Name = z
  .string()
  .max(2 * REVIEW_LIMITS.textCharacters)
  .refine((text) => plainText(text) === text.trim());
const Moves = z.array(San).max(REVIEW_LIMITS.plies);
const { before: Score, severity, ply } = GameMistake.shape;

const PlayedGame = z.object({
  tags: z.partialRecord(z.enum(KEPT_TAGS), Name),
  result: GameHeading.shape.result,
  playedAt: Time.nullable(),
  startFen: Fen,
  moves: Moves,
  clocks: z.array(z.number().min(0)).max(REVIEW_LIMITS.plies),
});

const StoredRefutation = Refutation.omit({ reason: true });
const mistake = { fen: Fen, move: San, severity, refutation: StoredRefutation };

const Review = z.object({
  engine: EngineName,
  scores: z.array(Score),
  mistakes: z.array(z.object({ ...mistake, ply, side: Color, before: Score, after: Score, bestLine: Moves.min(1) })),
});

const Variation = z.object({ score: Score, moves: Moves.min(1) });
const OwnMove = z.object({
  fen: Fen,
  ply,
  move: San,
  engine: EngineName,
  punishments: z.array(Moves.min(1)),
  traps: z.array(Moves.min(1)),
  tacticLevel: z.literal(TACTIC_LEVELS),
});
const Card = z.object({
  ...mistake,
  position: Fen,
  engine: EngineName,
  lastMove: San.optional(),
  previousFen: Fen.optional(),
  best: Variation,
  holds: Moves.min(1),
  playable: Moves,
  failures: z.array(Variation),
  asSafe: z.object({ unsafe: OwnMove, sound: OwnMove }).optional(),
});

export const ExportedGame = z.object({
  game: PlayedGame,
  side: Color,
  addedAt: Time,
  place: z.int(),
  review: Review.optional(),
  cards: z.array(z.object({ ply, motif: z.enum(MOTIFS).optional(), isDropped: z.boolean(), card: Card })),
});
export type ExportedGame = z.infer<typeof ExportedGame>;

export const ExportedSource = z.object({
  username: Name,
  createdAt: Time,
  fetchedAt: Time,
  games: z.array(ExportedGame),
});
export type ExportedSource = z.infer<typeof ExportedSource>;

/** A game that the engine could not review goes as one that waits, so that another device tries it. */
export function exportedGame({ stored: { game, side, addedAt, place }, review, cards }: WholeGame): ExportedGame {
  const kept = cards.map(({ ply, motif, isDropped, card }) => ({ ply, motif, isDropped, card }));
  return { game, side, addedAt, place, review, cards: kept };
}
