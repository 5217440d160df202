import { bothLists, PASSWORD, Player } from '../../support/player';

/** What the sample's players see. */
export async function readSite(site) {
  const as = async (username, ...paths) => {
    const player = new Player(site);
    await player.ok('POST', '/sessions', { username, password: PASSWORD });
    return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await player.ok('GET', path)])));
  };
  const own = ['/record', '/progress', '/progress/answers', '/openings/repertoires', '/practice-libraries', '/keys'];
  return {
    lists: await bothLists(site),
    pin: await as('Pin', '/sessions/current', '/rankings/result5', ...own),
    skewer: await as('Skewer', '/rankings/normal'),
    gambit: await as('Gambit', '/membership'),
    operator: await as('Arbiter', '/admin/reports', '/policies/terms', '/about'),
  };
}
