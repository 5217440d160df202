import { eventually } from './process';

export { BUNDLED_ZIP, masterGames } from '../../packages/chess/test/master-games';

export const OWN = '/libraries';
export const SITE = '/admin/libraries';

export async function sendPart(person, path, number, body) {
  const response = await fetch(`${person.site.url}/api/v1${path}/parts/${number}`, {
    method: 'PUT',
    headers: { cookie: person.cookie, 'content-type': 'application/octet-stream' },
    body,
  });
  const text = await response.text();
  return { status: response.status, body: text && JSON.parse(text) };
}

/** Sends a whole file, and returns its library's path. */
export async function upload(person, path, file, name = 'Games', more = {}) {
  const bytes = Buffer.from(file);
  const { id, partBytes } = await person.ok('POST', path, { name, fileBytes: bytes.length, ...more });
  for (let part = 0; part * partBytes < bytes.length; part++) {
    const sent = await sendPart(
      person,
      `${path}/${id}`,
      part,
      bytes.subarray(part * partBytes, (part + 1) * partBytes),
    );
    expect(sent).toEqual({ status: 204, body: '' });
  }
  return `${path}/${id}`;
}

/** The library, once it is ready or has failed. */
export function outcomeOf(person, path, seconds?) {
  return eventually(async () => {
    const library = await person.ok('GET', path);
    expect(library.state).toMatch(/ready|failed/);
    return { ...library, path };
  }, seconds);
}

export const imported = async (person, path, file, name?, more?) =>
  outcomeOf(person, await upload(person, path, file, name, more));

export function download(person, path) {
  return fetch(`${person.site.url}/api/v1${path}/export`, { headers: { cookie: person.cookie } });
}
