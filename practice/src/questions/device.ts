import { inject } from '@angular/core';
import { ENGINE } from '@chessdrills/ui/engine/browser-engine';
import { keepInTab, keptInTab } from '@chessdrills/ui/session/tab-storage';
import { StoredCards } from '../games/stored-cards';
import { PositionSupply } from '../libraries/position-supply';
import { Repertoires } from '../openings/repertoires';
import { Results } from '../player/results';
import { DATABASE } from '../storage/database';
import { LocalQuestions, type Device } from './local-questions';
import type { OpenQuestion } from './open-question';

/** Raise the number when `OpenQuestion` changes shape. */
const OPEN_QUESTION = 'chessdrills.practice-question.2';

export const forgetOpenQuestion = () => keepInTab(OPEN_QUESTION, null);

/** Asks questions from what the browser stores. */
export function injectQuestions(): LocalQuestions {
  const [database, results] = [inject(DATABASE), inject(Results)];
  const [supply, repertoires] = [inject(PositionSupply), inject(Repertoires)];
  const device: Device = {
    engine: inject(ENGINE),
    ownCards: inject(StoredCards),
    ownGame: async (id) => (await database.get('games', id))?.game,
    history: () => results.history(),
    take: (pool, purpose, library) => supply.take(pool, purpose, library),
    noteAsked: (position) => supply.noteAsked(position),
    catalogue: () => repertoires.catalogue,
    studies: () => repertoires.asked(),
    keep: (open) => keepInTab(OPEN_QUESTION, open && JSON.stringify(open)),

    async store(result) {
      try {
        await database.add('results', result);
        return true;
      } catch (error) {
        if (error instanceof DOMException && error.name === 'ConstraintError') return false;
        throw error;
      }
    },
  };
  return new LocalQuestions(device, JSON.parse(keptInTab(OPEN_QUESTION) ?? 'null') as OpenQuestion | null);
}
