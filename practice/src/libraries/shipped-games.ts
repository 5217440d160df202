import { Injectable } from '@angular/core';
import { readShipped, type Checker } from '@chessdrills/drills';
import type { CheckedGame, KeptGame } from '@chessdrills/ui/practice-data/database';
import { packedFile } from '../packed-files';

const textOf = async (name: string) => (await packedFile(`checked/${name}`)).text();

async function read({ name, version }: Checker): Promise<CheckedGame[]> {
  const [gamesText, foundText] = await Promise.all([textOf('games.json'), textOf(`${name}.jsonl`)]);
  const games = JSON.parse(gamesText) as Partial<Record<string, KeptGame>>;
  return [...readShipped(foundText, version)].flatMap(([key, found]) => {
    const game = games[key];
    return game ? { game, found } : [];
  });
}

/** All that the engine found in the bundled games. A sample of them would hold too few of the rarer kinds. */
@Injectable({ providedIn: 'root' })
export class ShippedGames {
  private readonly byDrill = new Map<string, CheckedGame[]>();

  async of(checker: Checker): Promise<CheckedGame[]> {
    const games = this.byDrill.get(checker.name) ?? (await read(checker));
    this.byDrill.set(checker.name, games);
    return games;
  }
}
