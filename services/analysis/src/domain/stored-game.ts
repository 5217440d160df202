import { writeGame, type Game } from '@chessdrills/chess/pgn';
import { searchWords } from '@chessdrills/drills';
import { extend, Node, type PgnNodeData } from 'chessops/pgn';
import type { Openings } from './openings';
import { storable, wellFormed } from './text';

export const HEADING_CHARACTERS = 200;

export type StoredGame = ReturnType<typeof storedGame>;

function isAnnotated({ comments, tree }: Game): boolean {
  if (comments.length > 0 || tree.children.length > 1) return true;
  for (let node = tree.children[0]; node; node = node.children[0]) {
    const { comments, startingComments, nags } = node.data;
    if (node.children.length > 1 || comments?.length || startingComments?.length || nags?.length) return true;
  }
  return false;
}

/** A game as a library keeps it. The file's own ECO code and opening come before those of its positions. */
export function storedGame(game: Game, openings: Openings) {
  const tags = Object.fromEntries([...game.tags].map(([name, value]) => [storable(name), storable(value)]));
  const known = (name: string) => storable(tags[name] ?? '', HEADING_CHARACTERS).replace(/^[?-]+$/, '');
  const wordsOf = (...texts: string[]) => [...new Set(searchWords(texts.join(' ')))].join(' ');
  const named = openings.classify(game);
  const moves = game.moves.join(' ');
  const annotated = isAnnotated(game) ? wellFormed(writeGame(game)) : null;
  return {
    year: Number(/\b\d{4}\b/.exec(`${known('Date')} ${known('UTCDate')}`)?.[0]) || null,
    result: game.result,
    eco: /^[A-E]\d\d/.exec(known('ECO'))?.[0] ?? named?.eco ?? '',
    opening: known('Opening') || (named?.name ?? ''),
    playerWords: wordsOf(known('White'), known('Black')),
    openingWords: wordsOf(known('Opening'), known('Variation'), named?.name ?? ''),
    characters: annotated?.length ?? JSON.stringify(tags).length + 2 * moves.length,
    tags,
    startFen: game.startFen,
    moves,
    annotated,
  };
}

export const movesOf = (stored: { moves: string }) => stored.moves.split(' ').filter(Boolean);

export function pgnOf(stored: Pick<StoredGame, 'tags' | 'moves' | 'annotated'>) {
  if (stored.annotated) return stored.annotated;
  const tree = new Node<PgnNodeData>();
  extend(
    tree,
    movesOf(stored).map((san) => ({ san })),
  );
  return writeGame({ tags: new Map(Object.entries(stored.tags)), tree, comments: [] });
}
