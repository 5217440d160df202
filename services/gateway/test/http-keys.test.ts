import { Refusal } from '@chessdrills/runtime';
import { EventEmitter } from 'node:events';
import { Allowances } from '../src/keys/allowances';
import { HttpKeys } from '../src/keys/http-keys';

function gateway(callsPerMinute) {
  const account = { exchanges: 0, isRevoked: false };
  async function exchangeKey({ secret }) {
    if (account.isRevoked) throw new Refusal('UNAUTHENTICATED', 'KEY_INVALID', 'Revoked.');
    return { keyId: secret, playerId: 'ann', token: `token ${++account.exchanges}` };
  }
  const context = { clients: { keys: { exchangeKey } }, rates: { spend: async () => undefined } };
  const keys = new HttpKeys(context, new Allowances(callsPerMinute));

  async function download() {
    const config = { scope: 'history', isDownload: true };
    const [request, raw] = [{ headers: { authorization: 'Bearer key' }, routeOptions: { config } }, new EventEmitter()];
    await keys.admit(request, { raw });
    return { pageToken: async () => (await keys.identify(request)).token, end: () => raw.emit('close') };
  }
  return { account, download };
}

test('a download is one call, gets a new token for each page, and ends with its key', async () => {
  const { account, download } = gateway(1);
  const { pageToken } = await download();
  expect([await pageToken(), await pageToken(), await pageToken()]).toEqual(['token 1', 'token 2', 'token 3']);
  account.isRevoked = true;
  await expect(pageToken()).rejects.toMatchObject({ reason: 'KEY_INVALID' });
});

test("a download holds one of its key's streams until it ends", async () => {
  const { download } = gateway(100);
  const [first] = await Promise.all(Array.from({ length: 8 }, download));
  await expect(download()).rejects.toMatchObject({ reason: 'TOO_MANY_STREAMS' });
  first.end();
  await expect(download()).resolves.toBeDefined();
});
