import { MOTIFS } from '@chessdrills/chess';
import { queueOf } from '../../cards/choose';
import { cardDeck } from '../../cards/deck';
import { noGames, noSuchCard, type CardList, type OwnCards } from '../../cards/own-cards';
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

async function storedCard(ownCards: OwnCards, id: string) {
  const stored = await ownCards.get(id);
  if (!stored) throw noSuchCard();
  return stored;
}

/** It is asked from the game that its id is of, even if a newer game has the same position, or it is too old to be listed. */
async function cardWithId(ownCards: OwnCards, id: string, { entries }: CardList) {
  const stored = await storedCard(ownCards, id);
  const isDropped =
    stored.isDropped || entries.some((each) => each.isDropped && each.position === stored.card.position);
  if (!isDropped) return { stored, questionsLeft: 1 };
  throw new DrillError('unable', 'CARD_DROPPED', 'This card has been dropped. Restore it to be asked it again.');
}

export async function askMistake(
  { card: id, ...options }: MistakeOptions,
  { ownCards, retired, answered = 0 }: Supply,
): Promise<MistakeQuestion & Provenance> {
  if (!ownCards) throw noGames();
  const [list, schedules, { now }] = [await ownCards.list(), await ownCards.schedules(), ownCards];

  const nextCard = async () => {
    const deck = cardDeck(list, schedules, retired);
    const queue = queueOf(deck, { ...options, now, answered });
    if (!queue[0]) throw nothingToAsk(list, deck, now, NO_CARDS);
    return { stored: await storedCard(ownCards, queue[0].id), questionsLeft: queue.length };
  };

  const { stored, questionsLeft } = await (id ? cardWithId(ownCards, id, list) : nextCard());
  const { card, cardId, gameId, ply } = stored;
  const { position, asSafe, ...asked } = card;
  return {
    ...{ ...asked, cardId, gameId, ply },
    motifs: asked.refutation.motifs,
    occasion: occasionOf(schedules.get(position), now),
    isPrivate: true,
    questionsLeft,
  };
}
