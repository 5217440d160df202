import fastify from 'fastify';
import { countBySubscriber } from '../src/visitor-address';

const PROXY = '10.0.0.2';
const app = fastify({ trustProxy: [PROXY] });
countBySubscriber(app);
app.get('/', ({ ip }) => ip);
afterAll(() => app.close());

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8:0:1::7', '2001:db8:0:1::/64'],
  ['2001:0DB8:0:1:ffff:1:2:3', '2001:db8:0:1::/64'],
  ['2001:db8:0:2::7', '2001:db8:0:2::/64'],
  ['unknown', 'unknown'],
])('a visitor at %s is counted as %s, directly and through a proxy', async (ip, counted) => {
  const direct = await app.inject({ url: '/', remoteAddress: ip });
  const proxied = await app.inject({ url: '/', remoteAddress: PROXY, headers: { 'x-forwarded-for': ip } });
  expect([direct.body, proxied.body]).toEqual([counted, counted]);
});
