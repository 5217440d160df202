import { PracticeResult, TodayPlan } from '@chessdrills/contracts/http';
import { seededRandom } from '@chessdrills/drills';
import { masterGames } from '../../packages/chess/test/master-games';
import { answerTo } from '../../cli/src/demo/answers';
import { catalogue } from '../../scripts/check-starters/catalogue';
import { EXPORT_KIND, readExportFile } from '../src/backup/export-file';
import { PlayerHistory } from '../src/player/player-history';
import { LocalQuestions } from '../src/questions/local-questions';
import { takerFrom } from './positions';

const random = seededRandom(7);
const take = await takerFrom(masterGames(20, 900), random);
const copy = (value) => JSON.parse(JSON.stringify(value));

test('a session outlasts reloads, a duplicated tab and an export, and leaves the unfinished sitting alone', async () => {
  let [now, kept] = [Date.UTC(2027, 2, 20, 12), null];
  const stored = [];
  const device = {
    async history() {
      const history = new PlayerHistory();
      for (const each of stored) history.add(each);
      return history;
    },
    store: async (result) =>
      !stored.some((each) => each.result.id === result.result.id) && stored.push(copy(result)) > 0,
    keep: (open) => (kept = copy(open)),
    catalogue: () => catalogue,
    studies: async () => [],
    noteAsked() {},
    take,
  };
  const reloaded = () => new LocalQuestions(device, copy(kept), () => now);
  const answer = (tab, question) => {
    now += 40_000;
    return tab.answer(question.id, answerTo(question, { pace: 5, slips: 0.1 }, 0, random).answer);
  };

  const usual = await reloaded().ask({ drill: 'count', level: 2 });
  await answer(reloaded(), usual);
  const first = await reloaded().askToday({ minutes: 5 });
  expect(await reloaded().askToday({})).toEqual(first);
  expect(await reloaded().today()).toMatchObject({ state: 'underWay', place: { answers: 0, totalMillis: 300_000 } });

  const duplicate = reloaded();
  let verdict = await answer(reloaded(), first);
  expect((await duplicate.askToday({})).today).toMatchObject({ answers: 1, spentMillis: 40_000 });
  while (verdict.today.spentMillis < verdict.today.totalMillis) {
    const question = await reloaded().askToday({});
    verdict = await answer(reloaded(), question);
  }
  await expect(reloaded().askToday({})).rejects.toMatchObject({ reason: 'TODAY_DONE' });
  expect(TodayPlan.parse(await reloaded().today())).toMatchObject({ state: 'done', summary: { answers: 8 } });
  expect((await device.history()).underWay.sitting).toMatchObject({ level: 2, errors: [expect.any(Number)] });

  const results = stored.map(({ answered, ...result }) => ({ ...result, result: PracticeResult.parse(result.result) }));
  const file = { kind: EXPORT_KIND, format: 2, preferences: {}, results, repertoires: [], positions: [] };
  expect((await readExportFile(new Blob([JSON.stringify(file)]))).results).toEqual(results);
});
