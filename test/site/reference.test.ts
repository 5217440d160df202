import * as api from '@chessdrills/contracts/api';
import { ROUTES } from '@chessdrills/contracts/http/routes';
import { readdirSync, readFileSync } from 'node:fs';
import { fromGrpc } from '../../web/src/app/developers/reference/from-grpc';
import { fromOpenApi } from '../../web/src/app/developers/reference/from-openapi';
import { flatten, linksOf } from '../../web/src/app/developers/reference/model';
import { search } from '../../web/src/app/developers/reference/search';
import { packagePath, PUBLIC_SERVICES } from '../support/product';
import { useSite } from '../support/site';

const site = useSite();
const get = (path) => fetch(`${site.url}/api/v1${path}`);
let http, grpc;

beforeAll(async () => {
  http = fromOpenApi(await (await get('/openapi.json')).json());
  grpc = fromGrpc(await (await get('/developers/grpc')).json());
});

const entriesOf = (groups) => groups.flatMap(({ entries }) => entries);
const idsOf = (groups, ...kinds) =>
  entriesOf(groups).flatMap(({ id, kind }) => (kinds.length === 0 || kinds.includes(kind) ? id : []));
const entry = (id) => entriesOf([...http, ...grpc]).find((each) => each.id === id);
const fact = (id, name) => entry(id).facts.find((each) => each.name === name).value;
const typeOf = ({ type }) => type.map(({ text }) => text).join('');
const section = (id, title) => entry(id).sections.find((each) => each.title === title);

/** The field at the end of a path of names, on one line. */
function line(id, title, ...path) {
  const field = path.reduce(({ fields }, name) => fields.find((each) => each.name === name), section(id, title));
  return [typeOf(field), ...field.notes, field.description].filter(Boolean).join('; ');
}

test('ids are unique, and every link leads to an entry', () => {
  for (const groups of [http, grpc]) {
    const ids = idsOf(groups);
    expect(new Set(ids).size).toBe(ids.length);
    expect(
      entriesOf(groups)
        .flatMap(linksOf)
        .filter((id) => !ids.includes(id)),
    ).toEqual([]);
  }
});

describe('HTTP', () => {
  test('every route of the table is there, under its tag, with its summary and scope', () => {
    const listed = http.flatMap(({ name, entries }) =>
      entries.flatMap(({ id, access, summary }) => (access ? [[id, [name, summary, fact(id, 'Key scope')]]] : [])),
    );
    const words = { none: 'API keys are refused', public: 'None needed' };
    const table = Object.entries(ROUTES).map(([key, { tag, summary, scope }]) => [
      key.replace(' ', ''),
      [tag, summary, words[scope] ?? scope],
    ]);
    expect(Object.fromEntries(listed)).toEqual({ ...Object.fromEntries(table), 'GET/openapi.json': expect.anything() });
  });

  test('an upload says what it takes', () => {
    expect(section('POST/games/uploads', 'Request body').notes).toContain('application/x-chess-pgn');
  });

  test('every field has a type that the reference can name', () => {
    const fields = entriesOf(http).flatMap(({ id, sections }) =>
      flatten(sections.flatMap((each) => each.fields)).map((field) => ({ id, ...field })),
    );
    const unnamed = fields.filter((field) => !field.isVariant && /^$|(?<!")\bany\b/.test(typeOf(field)));
    expect(unnamed.map(({ id, name }) => `${id} ${name}`)).toEqual([]);
  });

  test.each([
    ['GET/plans', 'No sign-in'],
    ['GET/rankings/normal', 'No sign-in'],
    ['POST/questions', 'A session, or a key'],
    ['POST/keys', 'A session'],
    ['GET/admin/members', 'An operator’s session'],
  ])('%s needs: %s', (id, needs) => expect(fact(id, 'Needs')).toBe(needs));

  test('fields have their types, limits and descriptions', () => {
    expect(line('POST/keys', 'Request body', 'lifetimeDays')).toBe(
      'integer; optional; 1 to 3,650; Without it the key lasts until it is revoked',
    );
    expect(line('POST/keys', 'Request body', 'scopes')).toBe('ScopeInput[]; at most 32 items');
    expect(line('DELETE/keys/:id', 'Path parameters', 'id')).toBe('string; uuid');
    expect(line('POST/games/uploads', 'Query parameters', 'colour')).toMatch(/^"white" \| "black"; optional; In place/);
    expect(line('ApiKey', 'Fields', 'lastUsedAt')).toBe('string | null; date-time; To within a minute');
    expect(line('Problem', 'Fields', 'status')).toBe('integer');
    expect(line('POST/questions/:id/answer', 'Request body', 'counts', 'white')).toBe('integer; 0 to 16');
    expect(line('GET/developers/protos.zip', 'Response 200')).toBe('application/zip; A zip archive');
  });

  test('a union shows what its members share once, and the rest under each member', () => {
    const body = ['POST/questions', 'Request body'];
    expect(line(...body, 'drill')).toMatch(/^"count" \| "board" \| /);
    expect(line(...body, 'newSitting')).toMatch(/^boolean; optional/);
    const board = section(...body).fields.find(({ name }) => name === 'With `drill: "board"`');
    expect(board.fields.map(({ name }) => name)).toEqual(['quadrant', 'focus', 'fen']);
    const untagged = section('EngineScore', 'Fields').fields.map(({ name }) => name);
    expect(untagged).toEqual(['Either with `cp`', 'Or with `mate`']);
  });
});

describe('gRPC', () => {
  const SERVICES = Object.values(api).filter((each) => each?.fullName && each.methods);

  test('it has every public service and method, with its scope and streaming, and no other', () => {
    expect(idsOf(grpc, 'service').sort()).toEqual(SERVICES.map(({ fullName }) => fullName).sort());
    expect(idsOf(grpc, 'service').filter((id) => !id.startsWith('chessdrills.api.v1.'))).toEqual([]);
    const served = PUBLIC_SERVICES.flatMap(({ definition: { fullName, methods }, scope }) =>
      Object.values(methods).map((method) => [
        `${fullName}/${method.name}`,
        scope,
        method.requestStream,
        method.responseStream,
      ]),
    );
    const streams = (id, title) => typeOf(section(id, title)).startsWith('stream ');
    const listed = idsOf(grpc, 'rpc', 'stream').map((id) => [
      id,
      fact(id, 'Key scope'),
      streams(id, 'Request'),
      streams(id, 'Response'),
    ]);
    expect(listed).toEqual(served);
  });

  test('it has every message and enum of the public package, and none that only internal RPCs use', () => {
    const folder = packagePath('proto', 'chessdrills', 'api', 'v1');
    const source = readdirSync(folder)
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
      .join('\n');
    const declared = [...source.matchAll(/^(?:message|enum) (\w+)/gm)].map(([, name]) => `chessdrills.api.v1.${name}`);
    expect(declared.length).toBeGreaterThan(50);
    expect(idsOf(grpc, 'message', 'enum')).toEqual(expect.arrayContaining(declared));
    expect(idsOf(grpc).filter((id) => /^chessdrills\.(account|billing|operations|log)\./.test(id))).toEqual([]);
  });

  test('everything has its comment', () => {
    const uncommented = entriesOf(grpc).flatMap(({ id, summary, sections }) => [
      ...(summary ? [] : [id]),
      ...flatten(sections.flatMap(({ fields }) => fields)).flatMap(({ name, description }) =>
        description ? [] : `${id}.${name}`,
      ),
    ]);
    expect(uncommented).toEqual([]);
  });

  test('fields are as the protos declare them', () => {
    const drill = (name, ...path) => line(`chessdrills.drill.v1.${name}`, 'Fields', ...path);
    expect(drill('Question', 'limit_millis')).toBe('optional uint32; field 24; Absent in practice.');
    expect(drill('Question', 'drill')).toBe('oneof; The drill, with what it shows beside the position.');
    expect(drill('Question', 'drill', 'threat')).toBe("ThreatPrompt; field 7; What's the threat?");
    expect(drill('SquaresSolution', 'squares')).toBe('repeated SquareSolution; field 1; In the order asked.');
    expect(drill('GivenCounts', 'by_square')).toMatch(
      /^map<string, Counts>; field 1; By square, .* left out as zeros\.$/,
    );
    expect(line('chessdrills.drill.v1.Lists', 'Values', 'LISTS_NONE')).toBe('= 4; Practice.');
  });
});

test('search finds words in any order, a pasted name and a field, and filters by scope', () => {
  const found = (groups, text, access = '') => idsOf(search(groups, { text, access }));
  expect(found(http, 'KEYS delete')).toEqual(['DELETE/keys/:id']);
  expect(found(http, '/api/v1/ratings/history')).toEqual(['GET/ratings/history']);
  expect(found(http, 'lifetime_days')).toEqual(['POST/keys']);
  expect(found(grpc, 'chessdrills.drill.v1.Verdict')).toEqual(['chessdrills.drill.v1.Verdict']);
  expect(found(http, '(')).not.toContain('GET/plans');
  const withScope = Object.keys(ROUTES).filter((key) => ROUTES[key].scope === 'games');
  expect(found(http, '', 'games').sort()).toEqual(withScope.map((key) => key.replace(' ', '')).sort());
  expect(found(http, 'keys', 'key')).not.toContain('POST/keys');
  expect(found(http, '', 'open')).toContain('GET/plans');
  expect(found(http, '', 'open')).not.toContain('POST/questions');
});

test('the OpenAPI document is compressed', async () => {
  expect((await get('/openapi.json')).headers.get('content-encoding')).toBe('gzip');
});

test('the clients are served as they are in examples/, and no other file is', async () => {
  const { clients } = await (await get('/developers/clients')).json();
  const files = readdirSync(packagePath('examples')).filter((file) => /\.(ts|py)$/.test(file));
  expect(clients.map(({ file }) => file).sort()).toEqual(files);
  for (const { file, source } of clients) {
    expect(source).toBe(readFileSync(packagePath('examples', file), 'utf8'));
    expect(await (await get(`/developers/clients/${file}`)).text()).toBe(source);
  }
  expect((await get('/developers/clients/..%2Fapi.binpb')).status).toBe(400);
});
