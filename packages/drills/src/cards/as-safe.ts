import type { Supply } from '../supply';
import { withMotifs } from '../tactics/explain';
import { longestUnseenFirst, waitingIn } from './choose';
import { cardDeck, isDue, turnOf } from './deck';
import { noGames, noSuchCard } from './own-cards';
import { nothingToAsk } from './refusals';

const NO_PAIRS =
  'None of your cards suits this drill, which needs a clear reply to your move. Play My mistakes instead.';

/**
 * A move from the player's games: a card's, or as often a sound one. A coin decides each time, and a sitting's length is
 * set at its start, so that neither the order nor the end tells which. `turns` goes up with every answer.
 */
export async function askCardAsSafe({ ownCards, random, retired, answered = 0 }: Supply, turns: number) {
  if (!ownCards) throw noGames();
  const [list, { now }] = [await ownCards.list(), ownCards];
  const pairs = cardDeck(list, await ownCards.schedules(), retired).filter(({ isPaired }) => isPaired);
  const inTurn = pairs.filter((card) => turnOf(card) === 'safe');
  const [next] = [...waitingIn(inTurn, now).filter((card) => isDue(card, now)), ...longestUnseenFirst(pairs)];
  const isSound = random() < 0.5;
  const entry = isSound ? pairs[turns % pairs.length] : next;
  if (!entry) throw nothingToAsk(list, pairs, now, NO_PAIRS);

  const { card, cardId, gameId } = (await ownCards.get(entry.id)) ?? {};
  if (!card?.asSafe) throw noSuchCard();
  const due = inTurn.filter((each) => isDue(each, now)).length;
  return {
    ...withMotifs(card.asSafe[isSound ? 'sound' : 'unsafe']),
    ...(!isSound && { cardId }),
    gameId,
    isPrivate: true,
    ...(answered === 0 && { questionsLeft: 2 * Math.min(pairs.length, due > 0 ? due + 1 : Infinity) }),
  };
}
