import fastify from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { readFileSync } from 'node:fs';
import { api, API_PREFIX } from '../src/api';
import { breakingChanges } from './breaking-changes';

const released = () =>
  JSON.parse(readFileSync(new URL('../../../proto/baseline.openapi.json', import.meta.url), 'utf8'));

test('the routes break nothing that the last release offered', async () => {
  const app = fastify().setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  await app.register(api, {
    prefix: API_PREFIX,
    context: { config: {}, background: { repeat() {} }, rates: { spend() {} } },
  });
  const current = (await app.inject(`${API_PREFIX}/openapi.json`)).json();
  await app.close();
  expect(breakingChanges(released(), current)).toEqual([]);
});

function after(edit) {
  const document = released();
  const path = (name) => document.paths[API_PREFIX + name];
  const json = ({ content }) => content['application/json'].schema;
  edit({
    path,
    newKey: json(path('/keys').post.requestBody),
    keys: json(path('/keys').get.responses[200]),
    request: json(path('/questions').post.requestBody),
    question: json(path('/questions').post.responses[200]),
    person: document.components.schemas.Person,
  });
  return breakingChanges(released(), document);
}

test.each([
  ['DELETE /keys/{id} is removed', ({ path }) => delete path('/keys/{id}').delete],
  ['POST /keys no longer returns 201', ({ path }) => delete path('/keys').post.responses[201]],
  ['GET /plans needs other credentials', ({ path }) => (path('/plans').get.security = [{ session: [] }])],
  ['GET /keys needs other credentials', ({ path }) => (path('/keys').get.security = [{ apiKey: ['drills'] }])],
  ['POST /keys body.name is removed', ({ newKey }) => delete newKey.properties.name],
  ['POST /keys body.name has a lower maxLength', ({ newKey }) => (newKey.properties.name.maxLength = 3)],
  ['POST /keys body.owner is newly required', ({ newKey }) => newKey.required.push('owner')],
  [
    'GET /admin/flags parameters.pageSize is newly required',
    ({ path }) => (path('/admin/flags').get.parameters[0].required = true),
  ],
  [
    'POST /questions body.drill has lost the value count',
    ({ request }) => (request.oneOf[0].properties.drill.enum = ['tally']),
  ],
  ['GET /keys response.mostKeys is removed', ({ keys }) => delete keys.properties.mostKeys],
  ['GET /keys response.mostKeys is now optional', ({ keys }) => (keys.required = ['keys', 'allowedScopes'])],
  ['GET /keys response.mostKeys has changed in type', ({ keys }) => (keys.properties.mostKeys.type = 'string')],
  ['GET /keys response.mostKeys may now be null', ({ keys }) => (keys.properties.mostKeys.type = ['integer', 'null'])],
  ['GET /admin/flags response.flags[].member.id is removed', ({ person }) => delete person.properties.id],
])('the check finds that %s', (change, edit) => {
  expect(after(edit)).toContain(change);
});

test('the check lets additions pass', () => {
  const newDrill = { type: 'object', properties: { drill: { type: 'string', enum: ['safe'] } }, required: ['drill'] };
  const changes = after(({ path, newKey, keys, request, question }) => {
    path('/keys').put = path('/keys').post;
    path('/questions').post.security.push({ apiKey: ['games'] });
    newKey.properties.note = { type: 'string' };
    newKey.properties.name.maxLength += 1;
    keys.properties.used = { type: 'integer' };
    keys.required.push('used');
    request.oneOf.unshift(newDrill);
    question.oneOf.unshift(newDrill);
  });
  expect(changes).toEqual([]);
});
