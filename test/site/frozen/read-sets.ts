import { PASSWORD, Player } from '../../support/player';

/** What the coach, the pupil and the visitor of the sets' sample see. */
export async function readSets(site, visitorCookie) {
  const [coach, pupil] = [new Player(site), new Player(site)];
  await coach.ok('POST', '/sessions', { username: 'Coach', password: PASSWORD });
  await pupil.ok('POST', '/sessions', { username: 'Pupil', password: PASSWORD });
  const [set] = (await pupil.ok('GET', '/sets')).played;
  const { questions } = await coach.ok('GET', `/sets/${set.id}/sheet`);
  const { id, fen, squares } = await pupil.ok('POST', `/sets/${set.id}/questions`, {});
  return {
    set,
    open: { id, fen, squares },
    sheet: questions.map(({ fen, task, key }) => ({ fen, task: task.text, key: key.text })),
    grid: (await coach.ok('GET', `/sets/${set.id}/results`)).players,
    answersInLog: (await pupil.ok('GET', '/progress')).answers,
    daily: await Object.assign(new Player(site), { cookie: visitorCookie }).ok('GET', '/sets/daily'),
  };
}
