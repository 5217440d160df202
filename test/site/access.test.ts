import { INTERNAL_SERVICES } from '@chessdrills/contracts/internal-services';
import { createChannel, createClient, Status } from 'nice-grpc';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { packagePath } from '../support/product';
import { ROUTES, RPCS } from './access/index';
import { KEY_SCOPES, scopeOf } from './access/key-scopes';
import { ALL_SCOPES } from '../support/api-client';
import { actingAs, firstOperator } from '../support/operator';
import { PASSWORD, Player } from '../support/player';
import { useSite } from '../support/site';
import { imported, masterGames, OWN } from '../support/uploads';

const site = useSite();

const [IN, OUT, NO_ROLE, BARRED, HIDDEN] = ['admitted', 'NOT_SIGNED_IN', 'NOT_AN_OPERATOR', 'SUSPENDED', 'not found'];
const NO_ANALYST = 'NOT_AN_ANALYST';
const either = (...outcomes) => expect.stringMatching(outcomes.join('|'));

// The player owns what the requests name, and goes last, as they may delete it. The suspended one is an operator too.
const CALLERS = ['anonymous', 'suspended', 'other', 'analyst', 'operator', 'player'];
const EXPECTED = {
  anyone: [IN, IN, IN, IN, IN, IN],
  visitorOrPlayer: [IN, BARRED, IN, IN, IN, IN],
  signedIn: [OUT, IN, IN, IN, IN, IN],
  player: [OUT, BARRED, IN, IN, IN, IN],
  owner: [either(OUT, HIDDEN), either(BARRED, HIDDEN), HIDDEN, HIDDEN, HIDDEN, IN],
  analyst: [OUT, NO_ANALYST, NO_ANALYST, IN, IN, NO_ANALYST],
  operator: [OUT, NO_ROLE, NO_ROLE, NO_ROLE, IN, NO_ROLE],
  // A session counts for nothing at the practice app's routes.
  bearer: [OUT, OUT, OUT, OUT, OUT, OUT],
  nobody: [OUT, NO_ROLE, NO_ROLE, NO_ROLE, HIDDEN, NO_ROLE],
};
const byCaller = (outcomes) => Object.fromEntries(CALLERS.map((name, index) => [name, outcomes[index]]));

/** Any other refusal is about the request, and so comes from beyond the door. */
function outcomeOf(audience, refusal) {
  const { reason, notFound } = refusal ?? {};
  if ([OUT, NO_ROLE, NO_ANALYST, BARRED, 'INVALID_REQUEST', 'NOT_FOUND', 'INTERNAL'].includes(reason)) return reason;
  return notFound && ['owner', 'nobody'].includes(audience) ? HIDDEN : IN;
}

const people = {};
let member;

beforeAll(async () => {
  people.anonymous = new Player(site);
  people.operator = await firstOperator(site);
  for (const name of ['suspended', 'other', 'analyst', 'player']) people[name] = await new Player(site).signUp();
  member = await new Player(site).signUp();
  const change = (name, what, body) =>
    people.operator.ok('PUT', `/admin/members/${people[name].id}/${what}`, { ...body, reason: 'Testing' });
  await change('analyst', 'roles', { roles: ['analyst'] });
  await change('suspended', 'roles', { roles: ['operator'] });
  await change('suspended', 'suspension', { suspended: true });
});

const signIn = (person) => person.ok('POST', '/sessions', { username: person.username, password: PASSWORD });

/** A second session, an answered question and a private library, all the player's. */
async function possessions() {
  const { player } = people;
  const elsewhere = Object.assign(new Player(site), { username: player.username });
  await signIn(elsewhere);
  const question = await player.ask({ lists: 'none' });
  await site.pass(1_000);
  await player.answer(question);
  return {
    session: player.cookie.split('=')[1],
    sessionId: (await elsewhere.ok('GET', '/account/sessions')).currentId,
    question: question.id,
    library: (await imported(player, OWN, masterGames(5))).id,
  };
}

describe('routes', () => {
  let own;
  beforeAll(async () => (own = await possessions()));

  function addressOf(path) {
    const ids = { questions: own.question, libraries: own.library, 'admin/members': member.id };
    const id = Object.entries(ids).find(([start]) => path.startsWith(`/${start}/`))?.[1] ?? randomUUID();
    const names = { list: 'normal', name: 'terms', file: 'drill.ts' };
    const values = { id, sessionId: own.sessionId, ...names, part: 0, number: 1, version: 1 };
    return path.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  async function send(headers, method, path, sent) {
    const query = method === 'GET' ? `?${new URLSearchParams(sent)}` : '';
    const isBytes = sent instanceof Uint8Array;
    const body = method === 'GET' ? undefined : isBytes ? sent : JSON.stringify(sent);
    const type = body ? { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' } : {};
    const url = `${site.url}/api/v1${addressOf(path)}${query}`;
    const response = await fetch(url, { method, body, headers: { ...headers, ...type } });
    const text = await response.text();
    const refusal = response.ok ? undefined : { reason: JSON.parse(text).reason, notFound: response.status === 404 };
    return { refusal, text, headers: response.headers };
  }

  test('each has a row, and the OpenAPI document says which need a session', async () => {
    const { paths } = await people.anonymous.ok('GET', '/openapi.json');
    const documented = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { security }]) => [
        `${method.toUpperCase()} ${path.replace('/api/v1', '')}`,
        Boolean(security?.every((way) => Object.keys(way).length > 0)),
      ]),
    );
    const rows = Object.entries(ROUTES).map(([route, [audience]]) => [route, EXPECTED[audience][0] !== IN]);
    expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(rows));
  });

  test.each(Object.entries(ROUTES))('%s', async (route, [audience, sent]) => {
    const [method, path] = route.split(' ');
    const outcomes = [];
    for (const name of CALLERS) {
      const { refusal } = await send({ cookie: people[name].cookie }, method, path, sent);
      outcomes.push(outcomeOf(audience, refusal));
      if (route === 'DELETE /sessions/current' && people[name].id) await signIn(people[name]);
    }
    expect(byCaller(outcomes)).toEqual(byCaller(EXPECTED[audience]));
  });

  describe('by key, and from another origin', () => {
    const origin = 'http://127.0.0.1:1';
    const KEY_REFUSALS = ['KEY_NOT_ALLOWED', 'KEY_INVALID', 'SCOPE_MISSING', 'WRONG_ORIGIN', 'RATE_LIMITED'];
    const isApps = ([route]) => route.includes(' /app/');
    const rows = Object.entries(ROUTES).filter((row) => !isApps(row));
    const keys = { only: {}, allBut: {} };

    // An operator's keys and cookie, as nothing but the key's own terms can then refuse them.
    beforeAll(async () => {
      const make = (scopes) => people.operator.ok('POST', '/keys', { name: 'Script', scopes });
      for (const scope of ALL_SCOPES.filter((each) => each in KEY_SCOPES)) {
        keys.only[scope] = await make([scope]);
        keys.allBut[scope] = await make(ALL_SCOPES.filter((other) => other !== scope));
      }
      [keys.all, keys.revoked] = [await make(ALL_SCOPES), await make(ALL_SCOPES)];
      await people.operator.ok('DELETE', `/keys/${keys.revoked.key.id}`);
    });
    const bearer = ({ secret }) => ({ authorization: `Bearer ${secret}` });

    test('the OpenAPI document gives each route its scope', async () => {
      const { paths } = await people.anonymous.ok('GET', '/openapi.json');
      for (const [route] of rows) {
        const [[method, path], scope] = [route.split(' '), scopeOf(route)];
        const { 'x-scope': stated, security = [] } = paths[`/api/v1${path}`][method.toLowerCase()];
        const asked = security.flatMap(({ apiKey = [] }) => apiKey);
        expect([route, stated, asked]).toEqual([route, scope, ALL_SCOPES.includes(scope) ? [scope] : []]);
      }
      expect(Object.keys(ROUTES)).toEqual(expect.arrayContaining(Object.values(KEY_SCOPES).flat()));
    });

    test.each(rows)('%s', async (route, [audience, sent]) => {
      const [[method, path], scope] = [route.split(' '), scopeOf(route)];
      const { cookie } = people.operator;
      const [right, other] = [keys.only[scope] ?? keys.all, keys.allBut[scope] ?? keys.all];
      const attempts = {
        rightScope: { ...bearer(right), origin },
        besideSuspendedCookie: { ...bearer(right), cookie: people.suspended.cookie },
        otherScopesAndCookie: { ...bearer(other), cookie },
        revokedAndCookie: { ...bearer(keys.revoked), cookie, origin },
        cookieFromElsewhere: { cookie, origin },
      };
      const allowedOrigin = scope === 'none' ? null : '*';
      const outcomes = {};
      for (const [name, sentHeaders] of Object.entries(attempts)) {
        const { refusal, text, headers } = await send(sentHeaders, method, path, sent);
        outcomes[name] = KEY_REFUSALS.includes(refusal?.reason) ? refusal.reason : outcomeOf('anyone', refusal);
        expect(headers.get('access-control-allow-origin')).toBe(allowedOrigin);
        expect([headers.get('access-control-allow-credentials'), headers.get('set-cookie')]).toEqual([null, null]);
        expect(headers.get('vary')).toContain('Origin');
        if (name === 'cookieFromElsewhere') expect(text).not.toContain(people.operator.id);
      }

      const whatever = { none: 'KEY_NOT_ALLOWED', public: IN }[scope];
      const asVisitor = EXPECTED[audience][0] === IN ? IN : OUT;
      expect(outcomes).toEqual({
        rightScope: whatever ?? IN,
        besideSuspendedCookie: whatever ?? IN,
        otherScopesAndCookie: whatever ?? 'SCOPE_MISSING',
        revokedAndCookie: whatever ?? 'KEY_INVALID',
        cookieFromElsewhere: method === 'GET' || scope === 'public' ? asVisitor : 'WRONG_ORIGIN',
      });

      const asking = {
        origin,
        'access-control-request-method': method,
        'access-control-request-headers': 'authorization',
      };
      const { headers } = await send(asking, 'OPTIONS', path);
      expect(headers.get('access-control-allow-origin')).toBe(allowedOrigin);
    });

    test.each(Object.entries(ROUTES).filter((row) => isApps(row) && row[1][0] === 'bearer'))(
      "%s is the practice app's alone",
      async (route, [, sent]) => {
        const { refusal } = await send(bearer(keys.all), ...route.split(' '), sent);
        expect(refusal.reason).toEqual(either(OUT, 'SCOPE_MISSING'));
      },
    );
  });
});

describe('RPCs', () => {
  const definitions = {};
  let own;

  beforeAll(async () => {
    const folder = packagePath('packages/contracts/src/generated/chessdrills');
    const isInternal = (name) => name.endsWith('.ts') && !name.startsWith('api/');
    for (const file of readdirSync(folder, { recursive: true }).filter(isInternal)) {
      for (const value of Object.values(await import(`${folder}/${file}`))) {
        if (value?.methods) definitions[value.name] = value;
      }
    }
    own = await possessions();
  });

  function clientOf(service) {
    // In one process, every service has the same address.
    const { clients } = site;
    const shared = { LogService: clients.log, OperationsService: clients.operations, PersonService: clients.person };
    if (service in shared) return shared[service]('account');
    const [name] = Object.entries(INTERNAL_SERVICES).find(([, [, definition]]) => definition.name === service);
    return clients[name];
  }

  const keyOf = (name) => name[0].toLowerCase() + name.slice(1);
  const rows = Object.entries(RPCS).flatMap(([service, methods]) =>
    Object.entries(methods).flatMap(([method, cases]) => cases.map((row) => [service, method, row[0], row[1]])),
  );

  test('each has a row', () => {
    const declared = Object.values(definitions).flatMap(({ name, methods }) =>
      Object.values(methods).map((method) => `${name}.${method.name}`),
    );
    expect(new Set(rows.map(([service, method]) => `${service}.${method}`))).toEqual(new Set(declared));
  });

  test.each(rows)('%s.%s admits %s', async (service, method, audience, request = () => ({})) => {
    const client = clientOf(service);
    const outcomes = [];
    for (const name of CALLERS) {
      const caller = people[name].id && (await actingAs(people[name]));
      const refusal = await client[keyOf(method)](request(own), caller).then(
        () => undefined,
        ({ reason = 'INTERNAL', status }) => ({ reason, notFound: status === 'NOT_FOUND' }),
      );
      outcomes.push(outcomeOf(audience, refusal));
    }
    expect(byCaller(outcomes)).toEqual(byCaller(EXPECTED[audience]));
  });

  test('none is served without the service credential, or on the public port', async () => {
    const { host, gateway } = site.server;
    const ports = { UNAUTHENTICATED: host.internalPort.address, UNIMPLEMENTED: `127.0.0.1:${gateway.grpcPort}` };
    for (const [status, address] of Object.entries(ports)) {
      const channel = createChannel(address, undefined, { 'grpc.enable_http_proxy': 0 });
      for (const [service, method] of rows) {
        const call = createClient(definitions[service], channel)[keyOf(method)]({});
        await expect(call).rejects.toMatchObject({ code: Status[status] });
      }
      channel.close();
    }
  });
});
