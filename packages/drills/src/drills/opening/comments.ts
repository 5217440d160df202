import { isCard, positionIn, preparedIn, type Book, type Study } from './book';
import { expectedMove, type OpeningQuestion } from './question';
import { keysAlong } from './line';

/** What the files say about a question. Each is empty where they say nothing. */
export interface Comments {
  /** On the move that led to the position, or on the start of the chapter. It may give the answer away. */
  leadComment: string;
  /** On the expected move. */
  comment: string;
  /** Whether the move played is one that a file warns against. */
  isKnownMistake: boolean;
  mistakeComment: string;
  /** On the opponent's replies that end a line. No later question could show them. */
  finalComments: { reply: string; comment: string }[];
}

function finalComments(book: Book, key: string, san: string): Comments['finalComments'] {
  const played = preparedIn(book, key).find((move) => move.san === san);
  const replies = (played && book.positions[played.to]?.moves) ?? [];
  return replies.flatMap(({ san: reply, to, comment }) => {
    const reached = book.positions[to];
    return comment && reached && !isCard(book, reached) ? { reply, comment } : [];
  });
}

export function comments(studies: Study[], question: OpeningQuestion, given: string): Comments {
  const [key = '', before] = keysAlong(question).reverse();
  const asked = studies.filter(({ id }) => id === question.repertoire);
  const books = [...asked, ...studies].map(({ book }) => book);
  const first = (notes: ({ comment?: string } | undefined)[]) => notes.find((note) => note?.comment)?.comment ?? '';

  const lead = (book: Book) =>
    before
      ? positionIn(book, before)?.moves.find(({ san }) => san === question.moves.at(-1))
      : book.starts.find(({ at }) => book.positions[at]?.key === key);
  const expected = expectedMove(question, given);
  const mistakes = books
    .flatMap((book) => positionIn(book, key)?.mistakes ?? [])
    .filter(({ san }) => san === given && san !== expected);
  return {
    leadComment: first(asked.map(({ book }) => lead(book))),
    comment: first(books.flatMap((book) => preparedIn(book, key)).filter(({ san }) => san === expected)),
    isKnownMistake: mistakes.length > 0,
    mistakeComment: first(mistakes),
    finalComments: books.map((book) => finalComments(book, key, expected)).find((found) => found.length > 0) ?? [],
  };
}

/** The title of the chapter that a question is from. */
export function chapterOf({ book }: Study, question: OpeningQuestion): string {
  const position = positionIn(book, keysAlong(question).at(-1) ?? '');
  return (position && book.chapters[position.chapter]) ?? '';
}
