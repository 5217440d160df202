import { COLORS } from 'chessops';
import type { OpeningNames } from '../named-lines';
import type { NamedStudy } from '../repertoires';
import { exitKey, findExit, type Exit, type GameOpening } from './find-exit';
import type { GameExit, RepertoireExit, RepertoireExits } from './schemas';

const MOST_EXITS = 50;
/** Of equally common exits, those that say most about the repertoire come first. */
const URGENCY = { forgotten: 0, unanswered: 1, ended: 2 };

/** The exits at one position, and the newest game that has one of them. */
interface Group {
  game: GameOpening;
  exits: [Exit, ...Exit[]];
}

function describe({ game, exits }: Group, names: OpeningNames): RepertoireExit {
  const [{ study, played, ...newest }] = exits;
  const counts = new Map<string, number>();
  for (const { played: move } of exits) if (move) counts.set(move, (counts.get(move) ?? 0) + 1);
  return {
    ...newest,
    side: game.side,
    openingName: names.of(newest)?.name ?? '',
    repertoireId: study.id,
    repertoireName: study.name,
    played: [...counts].map(([move, games]) => ({ move, games })).sort((one, other) => other.games - one.games),
    games: exits.length,
    gameId: game.id,
  };
}

export function exitOfGame(studies: NamedStudy[], game: GameOpening, names: OpeningNames): GameExit {
  const exit = findExit(studies, game);
  if (typeof exit === 'string') return { state: exit, side: game.side };
  return { state: 'left', side: game.side, exit: describe({ game, exits: [exit] }, names) };
}

/** The games come newest first. `pause` is awaited after each, to let other work run. */
export async function exitsOfGames(
  studies: NamedStudy[],
  games: GameOpening[],
  names: OpeningNames,
  pause?: () => Promise<unknown> | void,
): Promise<RepertoireExits> {
  const groups = new Map<string, Group>();
  const [kinds, unprepared] = [
    { forgotten: 0, unanswered: 0, ended: 0 },
    { white: 0, black: 0 },
  ];
  for (const game of games) {
    await pause?.();
    const exit = findExit(studies, game);
    if (exit === 'noRepertoire') unprepared[game.side]++;
    if (typeof exit === 'string') continue;
    kinds[exit.kind]++;
    const key = exitKey(exit);
    const group = groups.get(key);
    if (group) group.exits.push(exit);
    else groups.set(key, { game, exits: [exit] });
  }
  const commonestFirst = [...groups.values()].sort(
    ({ exits: one }, { exits: other }) =>
      other.length - one.length || URGENCY[one[0].kind] - URGENCY[other[0].kind] || one[0].ply - other[0].ply,
  );
  return {
    games: games.length,
    ...kinds,
    withoutRepertoire: COLORS.map((side) => ({ side, games: unprepared[side] })).filter((each) => each.games > 0),
    exits: commonestFirst.slice(0, MOST_EXITS).map((group) => describe(group, names)),
  };
}
