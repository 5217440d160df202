/** Starts a replay over HTTP, and returns it once it has ended. */
export async function replayed(analyst, request) {
  let replay = await analyst.ok('POST', '/replays', request);
  while (['waiting', 'running'].includes(replay.state)) {
    replay = await analyst.ok('GET', `/replays/${replay.id}?waitMillis=3000`);
  }
  return replay;
}

export async function rowsOf(analyst, { id }, table = 'normal') {
  return (await analyst.ok('GET', `/replays/${id}/rows?table=${table}`)).rows;
}

export async function downloaded({ site, cookie }, path) {
  const response = await fetch(`${site.url}/api/v1${path}`, { headers: { cookie } });
  return { headers: response.headers, text: Buffer.from(await response.arrayBuffer()).toString() };
}
