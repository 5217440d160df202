import { makeFen } from 'chessops/fen';
import { cardKey, indexIn, isCard, preparedIn, type Book, type Study } from './book';
import { lineFrom, type Found, type Wanted } from './choose-from';
import { deckOf, type Card, type Cards } from './deck';
import { isAdded } from './exits/added-lines';
import { expectedMove, type Occasion, type OpeningQuestion } from './question';
import { endOf, keysAlong } from './line';
import { isOnlyShown } from './teaching/shown';
import { tourOf, Walk } from './walk';

/** After a longer break the player has lost the thread of a line. */
const THREAD_MILLIS = 5 * 60_000;
/** A question is stored whole, so it keeps only so many of the moves that lead to it. */
const MOST_PLIES = 200;

export interface Choice {
  /** All that the player studies. A move prepared in any of them is accepted. */
  studies: Study[];
  /** The id of the one to ask from. Left out: all. */
  only?: string;
  cards: Cards;
  now: number;
  /** Whether to ask cards before they are due, once there is nothing else. */
  ahead: boolean;
  /** Whether a new move is shown before it is asked. */
  teach?: boolean;
  /** The key of a position. It is asked, due or not, then its line, then what was missed there. */
  from?: string;
  /** The answer just given, whose line goes on if it can. */
  previous?: { question: OpeningQuestion; given: string; at: number };
}

export function occasionOf(card: Card | undefined, now: number): Occasion {
  if (!card) return 'new';
  if (card.missed && !isOnlyShown(card)) return 'missed';
  return card.due <= now ? 'due' : 'early';
}

/** The index of the first wanted position in a book's tour. */
function firstWanted(book: Book, cards: Cards, isWanted: Wanted): number | undefined {
  const { entries, places } = cards.along(book);
  return places[entries.findIndex(({ key, card }) => isWanted(card) && !cards.retired.has(key))];
}

function startLine(studies: Study[], cards: Cards, isWanted: Wanted): Found {
  for (const study of studies) {
    const { book } = study;
    const wanted = firstWanted(book, cards, isWanted);
    const path = wanted === undefined ? undefined : tourOf(book).walk.pathTo(wanted);
    const start = path && book.starts.find(({ at }) => at === path.start);
    if (start) return { study, line: { startFen: start.fen, moves: path.moves } };
  }
  return undefined;
}

/** A search onward from the previous answer, in the repertoires that have its move. */
function continuing(studies: Study[], cards: Cards, { question, given }: NonNullable<Choice['previous']>) {
  const san = expectedMove(question, given);
  const played = { startFen: question.startFen, moves: [...question.moves, san] };
  const keys = keysAlong(played).slice(0, -1);
  const isSame = ({ id }: Study) => Number(id === question.repertoire);
  return (isWanted: Wanted): Found => {
    for (const study of studies.toSorted((one, other) => isSame(other) - isSame(one))) {
      const { book } = study;
      const move = preparedIn(book, keys.at(-1) ?? '').find((prepared) => prepared.san === san);
      // A look along the cards is far quicker than a walk that finds nothing.
      if (!move || firstWanted(book, cards, isWanted) === undefined) continue;
      const passed = keys.flatMap((key) => indexIn(book, key) ?? []);
      const walk = new Walk(book, passed);
      for (const at of walk.from(move.to)) {
        const position = book.positions[at];
        if (!position || !isCard(book, position) || cards.retired.has(position.key)) continue;
        if (!isWanted(cards.get(position.key))) continue;
        return { study, line: { ...played, moves: [...played.moves, ...walk.pathTo(at).moves] } };
      }
    }
    return undefined;
  };
}

function findLine(studies: Study[], choice: Choice): Found {
  const { cards, now, ahead, from, previous } = choice;
  const thread = previous && now - previous.at <= THREAD_MILLIS ? previous : undefined;
  const onward = thread && continuing(studies, cards, thread);
  const anywhere = (isWanted: Wanted) => onward?.(isWanted) ?? startLine(studies, cards, isWanted);
  const isDue: Wanted = (card) => card !== undefined && card.due <= now;
  const isNew: Wanted = (card) => !card;
  const isMissed: Wanted = (card) => card?.missed ?? false;
  // Not the one that is still on the board, while there is anything else.
  const isWaiting: Wanted = (card) => isOnlyShown(card) && card?.seenAt !== thread?.at;

  if (from) {
    if (thread?.question.from !== from) return lineFrom(from, studies, cards, () => true);
    return onward?.(() => true) ?? lineFrom(from, studies, cards, isMissed);
  }

  function early(): Found {
    const seenAt = (card: Card | undefined) => card?.seenAt ?? 0;
    // Not through cards seen in this run, or a line that ends would lead back into the same moves.
    const further = onward?.((card) => seenAt(card) < now - THREAD_MILLIS);
    if (further) return further;
    const oldest = deckOf(studies, cards).reduce((least, { card }) => Math.min(least, seenAt(card)), Infinity);
    return startLine(studies, cards, (card) => seenAt(card) === oldest);
  }

  // A new line is learnt to its end, even if a move missed in it falls due meanwhile.
  const learning = thread?.question.occasion === 'new' ? onward?.((card) => isNew(card) || isDue(card)) : undefined;
  const repeat = () => anywhere((card) => isDue(card) || isWaiting(card));
  return learning ?? repeat() ?? anywhere(isNew) ?? anywhere(isMissed) ?? (ahead ? early() : undefined);
}

/** Due cards and those just shown, then new ones, then this minute's misses. Undefined when there is nothing to ask. */
export function chooseQuestion(choice: Choice): (OpeningQuestion & { isPrivate: boolean }) | undefined {
  const { studies, only, cards, now, teach, from } = choice;
  const found = findLine(only ? studies.filter(({ id }) => id === only) : studies, choice);
  if (!found) return undefined;

  const { study, line } = found;
  const position = endOf(line);
  const key = cardKey(position);
  const card = cards.get(key);
  const sources = [study, ...studies].filter(({ book }) => preparedIn(book, key).length > 0);
  return {
    fen: makeFen(position.toSetup()),
    prepared: [...new Set(sources.flatMap(({ book }) => preparedIn(book, key).map(({ san }) => san)))],
    repertoire: study.id,
    startFen: makeFen(endOf({ ...line, moves: line.moves.slice(0, -MOST_PLIES) }).toSetup()),
    moves: line.moves.slice(-MOST_PLIES),
    occasion: teach && isOnlyShown(card) ? 'shown' : occasionOf(card, now),
    isShown: (teach && !card) || undefined,
    from,
    isPrivate: sources.some(({ isPrivate, book }) => isPrivate || isAdded(book, key)),
  };
}
