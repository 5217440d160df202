import { makeFen } from 'chessops/fen';
import { cardKey, positionIn, preparedIn, type Study } from './book';
import { deckOf, type Card, type Cards } from './deck';
import { expectedMove, type Occasion, type OpeningQuestion } from './drill';
import { endOf, keysAlong, type Line } from './line';
import { pathToCard } from './walk';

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
  /** The answer just given, whose line goes on if it can. */
  previous?: { question: OpeningQuestion; given: string; at: number };
}

type Wanted = (key: string) => boolean;
type Found = { study: Study; line: Line } | undefined;

function occasionOf(card: Card | undefined, now: number): Occasion {
  if (!card) return 'new';
  if (card.missed) return 'missed';
  return card.due <= now ? 'due' : 'early';
}

function startLine(studies: Study[], isWanted: Wanted): Found {
  for (const study of studies) {
    const { book } = study;
    const visited = new Set<string>();
    for (const { fen, at } of book.starts) {
      const moves = pathToCard(book, book.positions[at], isWanted, visited);
      if (moves) return { study, line: { startFen: fen, moves } };
    }
  }
  return undefined;
}

function continueLine(studies: Study[], { question, given }: NonNullable<Choice['previous']>, isWanted: Wanted): Found {
  const san = expectedMove(question, given);
  const played = { startFen: question.startFen, moves: [...question.moves, san] };
  const keys = keysAlong(played);
  const [before = '', after = ''] = keys.slice(-2);
  const isSame = ({ id }: Study) => Number(id === question.repertoire);
  for (const study of studies.toSorted((one, other) => isSame(other) - isSame(one))) {
    if (!preparedIn(study.book, before).some((move) => move.san === san)) continue;
    const moves = pathToCard(study.book, positionIn(study.book, after), isWanted, new Set(keys.slice(0, -1)));
    if (moves) return { study, line: { ...played, moves: [...played.moves, ...moves] } };
  }
  return undefined;
}

function findLine(studies: Study[], { cards, now, ahead, previous }: Choice): Found {
  const thread = previous && now - previous.at <= THREAD_MILLIS ? previous : undefined;
  const onward = (isWanted: Wanted) => thread && continueLine(studies, thread, isWanted);
  const anywhere = (isWanted: Wanted) => onward(isWanted) ?? startLine(studies, isWanted);
  const isDue: Wanted = (key) => (cards.get(key)?.due ?? Infinity) <= now;
  const isNew: Wanted = (key) => !cards.has(key);
  const isMissed: Wanted = (key) => cards.get(key)?.missed ?? false;

  function early(): Found {
    const seenAt = (key: string) => cards.get(key)?.seenAt ?? 0;
    const oldest = [...deckOf(studies)].reduce((least, key) => Math.min(least, seenAt(key)), Infinity);
    // Not through cards seen in this run, or a line that ends would lead back into the same moves.
    return onward((key) => seenAt(key) < now - THREAD_MILLIS) ?? startLine(studies, (key) => seenAt(key) === oldest);
  }

  // A new line is learnt to its end, even if a move missed in it falls due meanwhile.
  const learning = thread?.question.occasion === 'new' ? onward((key) => isNew(key) || isDue(key)) : undefined;
  return learning ?? anywhere(isDue) ?? anywhere(isNew) ?? anywhere(isMissed) ?? (ahead ? early() : undefined);
}

/** Due cards, then new ones, then this minute's misses. Undefined when there is nothing to ask. */
export function chooseQuestion(choice: Choice): (OpeningQuestion & { isPrivate: boolean }) | undefined {
  const { studies, only, cards, now } = choice;
  const found = findLine(only ? studies.filter(({ id }) => id === only) : studies, choice);
  if (!found) return undefined;

  const { study, line } = found;
  const position = endOf(line);
  const key = cardKey(position);
  const sources = [study, ...studies].filter(({ book }) => preparedIn(book, key).length > 0);
  return {
    fen: makeFen(position.toSetup()),
    prepared: [...new Set(sources.flatMap(({ book }) => preparedIn(book, key).map(({ san }) => san)))],
    repertoire: study.id,
    startFen: makeFen(endOf({ ...line, moves: line.moves.slice(0, -MOST_PLIES) }).toSetup()),
    moves: line.moves.slice(-MOST_PLIES),
    occasion: occasionOf(cards.get(key), now),
    isPrivate: sources.some(({ isPrivate }) => isPrivate),
  };
}
