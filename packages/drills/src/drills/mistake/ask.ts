import { MOTIFS } from '@chessdrills/chess';
import { queueOf } from '../../cards/choose';
import { cardDeck, type DeckCard } from '../../cards/deck';
import { noGames, noSuchCard, type CardList } from '../../cards/own-cards';
import { nothingToAsk } from '../../cards/refusals';
import { DrillError } from '../../drill-error';
import type { Provenance, Supply } from '../../supply';
import { occasionOf } from '../opening/choose';
import type { MistakeQuestion } from './question';

const NO_CARDS =
  'Your games have no mistake left with a clear answer. Add more games, or restore a card that you dropped.';

export interface MistakeOptions {
  motif?: string;
  card?: string;
  ahead?: boolean;
}

export function requireKnownMotif({ motif }: MistakeOptions): void {
  if (motif === undefined || MOTIFS.some((known) => known === motif)) return;
  throw new DrillError('invalid', 'INVALID_MOTIF', `The motif must be one of: ${MOTIFS.join(', ')}.`);
}

/** It is asked from the game that its id is of, even if a newer game has the same position. */
function cardWithId(id: string, { entries }: CardList, deck: DeckCard[]): DeckCard {
  const entry = entries.find((each) => each.id === id);
  if (!entry) throw noSuchCard();
  const card = deck.find(({ position }) => position === entry.position);
  if (card) return { ...card, id };
  throw new DrillError('unable', 'CARD_DROPPED', 'This card has been dropped. Restore it to be asked it again.');
}

export async function askMistake(
  { card: id, ...options }: MistakeOptions,
  { ownCards, retired, answered = 0 }: Supply,
): Promise<MistakeQuestion & Provenance> {
  if (!ownCards) throw noGames();
  const [list, { now }] = [await ownCards.list(), ownCards];
  const deck = cardDeck(list, await ownCards.schedules(), id ? undefined : retired);
  const queue = id ? [cardWithId(id, list, deck)] : queueOf(deck, { ...options, now, answered });
  const [next] = queue;
  if (!next) throw nothingToAsk(list, deck, now, NO_CARDS);

  const stored = await ownCards.get(next.id);
  if (!stored) throw noSuchCard();
  const { card, cardId, gameId, ply } = stored;
  const { position, asSafe, ...asked } = card;
  return {
    ...{ ...asked, cardId, gameId, ply },
    motifs: asked.refutation.motifs,
    occasion: occasionOf(next.schedule, now),
    isPrivate: true,
    questionsLeft: queue.length,
  };
}
