import { readLine, readRepertoire, withLines } from '@chessdrills/drills';
import { addAnswers, answersIn } from '../src/backup/added-answers';

const lines = (moves) => [readLine({ moves: moves.split(' ') })];

test('an import adds the answers that another copy has, once, and keeps those that are here', async () => {
  const file = await readRepertoire(Buffer.from('1. e4 e6'), { colour: 'black' });
  let stored = { id: 'a', origin: null, ...withLines(file, lines('d4 d5')) };
  const exported = [{ id: 'a', origin: null, colour: 'black', pgn: withLines(file, lines('c4 e5')).pgn }];
  const repertoires = { all: async () => [stored], adding: async (_, added) => (old) => withLines(old, added) };
  const store = { get: async () => stored, getAll: async () => [stored], put: async (grown) => (stored = grown) };
  const imported = async () => addAnswers({ objectStore: () => store }, await answersIn(exported, repertoires));

  expect([await imported(), await imported()]).toEqual([1, 0]);
  expect(stored.pgn).toMatch(/1\. d4 d5.*1\. c4 e5/s);
});
