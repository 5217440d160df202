import type { GameMistake, OwnGame, OwnGameReview, OwnGameSource, OwnMistake } from '@chessdrills/contracts/http';
import { headingOf, showReview, type ReviewedGame } from '@chessdrills/drills';
import type { StoredCard, StoredGame, StoredSource } from '@chessdrills/ui/practice-data/own-games';
import type { WholeGame } from './records';

export function sourceBody({ id, username, fetchedAt }: StoredSource, games: number): OwnGameSource {
  const ofAnyFile = { site: 'file', state: 'idle', variants: 0, problem: null } as const;
  return { id, username, games, fetchedAt: new Date(fetchedAt).toISOString(), ...ofAnyFile };
}

export function gameBody({ id, side, state, game, digest }: StoredGame): OwnGame {
  const mistakes = digest?.mistakes ?? [];
  const blunderCount = mistakes.filter(({ severity }) => severity === 'blunder').length;
  return { ...headingOf(game), id, side, state, mistakeCount: mistakes.length, blunderCount };
}

export function withCard(mistake: GameMistake, cards: StoredCard[]): OwnMistake {
  const card = cards.find(({ ply }) => ply === mistake.ply);
  return { ...mistake, card: card ? { id: card.id, isDropped: card.isDropped } : null };
}

export function reviewBody({ stored, review, cards }: WholeGame): OwnGameReview {
  const { startFen, moves } = stored.game;
  const shown = review && showReview(stored.game, review);
  const mistakes = shown?.mistakes.map((mistake) => withCard(mistake, cards)) ?? [];
  return { ...gameBody(stored), startFen, moves, review: shown ? { ...shown, mistakes } : null };
}

export function reviewedAmong(games: StoredGame[]): ReviewedGame[] {
  return games.flatMap(({ id, game: { playedAt }, digest }) => (digest ? { id, playedAt, digest } : []));
}
