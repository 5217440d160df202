import { foundAt, type FoundPosition, type Line, type GamePosition } from '../../positions/game-positions';
import { shuffled, type Random } from '../../random';
import { COUNT_KINDS, KIND_RULES, type CountKind } from './kinds';
import { makeCountQuestion } from './make-question';
import { QuestionProbe } from './question-probe';

type Found = FoundPosition<CountKind>;

/** A discovered check can stay on the board for moves on end; finds closer than this would be the same question. */
const RARE_GAP_PLIES = 8;

const RARE_KINDS: CountKind[] = ['skewer', 'discovery'];
/** Scarcer kinds come first, so that they have the pick of the game's positions. */
const STAPLE_KINDS: CountKind[] = ['rankedPin', 'pin', 'rankedXray', 'rankedDirect', 'xray', 'direct'];
/** Each is under a quarter of one level, so one of the three a game is plenty. */
const OCCASIONAL_KINDS: CountKind[] = ['releasedPin', 'check', 'behindKing'];

/** A few positions of a game, in the order played. */
export function findCountPositions(game: Line, played: GamePosition[], random: Random): Found[] {
  if (game.moves.length === 0) return lonePosition(game.startFen, random);
  const positions = played.map(({ ply, position }) => ({ ply, position, probe: new QuestionProbe(position) }));
  const found: Found[] = [];
  const taken = new Set<number>();
  const keep = ({ ply, position, probe }: (typeof positions)[number], kind: CountKind): boolean => {
    if (taken.has(ply) || !probe.hasQuestion(KIND_RULES[kind], random)) return false;
    taken.add(ply);
    found.push(foundAt({ ply, position }, kind));
    return true;
  };

  for (const kind of RARE_KINDS) {
    let nextPly = 0;
    for (const reached of positions)
      if (reached.ply >= nextPly && keep(reached, kind)) nextPly = reached.ply + RARE_GAP_PLIES;
  }
  const drawn = shuffled(positions, random);
  const keepOne = (kind: CountKind) => drawn.some((reached) => keep(reached, kind));
  shuffled(OCCASIONAL_KINDS, random).some(keepOne);
  STAPLE_KINDS.forEach(keepOne);
  return found.sort((a, b) => a.ply - b.ply);
}

/** A position given without moves serves every kind that it suits. */
function lonePosition(fen: string, random: Random): Found[] {
  return COUNT_KINDS.flatMap((kind) => {
    const question = makeCountQuestion(fen, kind, random);
    return question ? [{ ply: 0, fen: question.fen, kind }] : [];
  });
}
