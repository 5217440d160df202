// Compares two OpenAPI documents, as far as the JSON Schema that zod writes goes.

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

/** A schema as a flat list of alternatives, each of one type. */
function alternatives(document, schema) {
  if (schema.$ref) return alternatives(document, document.components.schemas[schema.$ref.split('/').at(-1)]);
  const union =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  return union ? union.flatMap((member) => alternatives(document, member)) : [schema];
}

const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

/** Parameters, as the fields of one object. */
function parametersOf({ parameters = [] }) {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function* narrowings(was, now, at) {
  for (const bound of UPPER_BOUNDS) if (now[bound] < (was[bound] ?? Infinity)) yield `${at} has a lower ${bound}`;
  for (const bound of LOWER_BOUNDS) if (now[bound] > (was[bound] ?? -Infinity)) yield `${at} has a higher ${bound}`;
  for (const rule of ['pattern', 'format', 'multipleOf'])
    if (now[rule] && now[rule] !== was[rule]) yield `${at} has a new ${rule}`;
  if (valuesOf(now) && !valuesOf(was)) yield `${at} takes only some values`;
  if (now.additionalProperties === false && was.additionalProperties !== false) yield `${at} refuses other fields`;
  for (const name of now.required ?? []) if (!was.required?.includes(name)) yield `${at}.${name} is newly required`;
}

/** What would break a program that was written for the `released` document. Additions break nothing. */
export function breakingChanges(released, current): string[] {
  function* compareAlternative(was, now, at, isRequest) {
    const isWider = isRequest ? !now.type || (was.type === 'integer' && now.type === 'number') : !was.type;
    if (was.type !== now.type && !isWider) return yield `${at} has changed in type`;
    if (isRequest) yield* narrowings(was, now, at);
    else
      for (const name of was.required ?? [])
        if (now.properties?.[name] && !now.required?.includes(name)) yield `${at}.${name} is now optional`;
    for (const value of valuesOf(was) ?? [])
      if (valuesOf(now)?.includes(value) === false) yield `${at} has lost the value ${value}`;
    for (const [name, field] of Object.entries(was.properties ?? {})) {
      if (now.properties?.[name]) yield* compare(field, now.properties[name], `${at}.${name}`, isRequest);
      else yield `${at}.${name} is removed`;
    }
    for (const inner of ['items', 'additionalProperties', 'propertyNames']) {
      if (typeof now[inner] === 'object' || typeof was[inner] === 'object') {
        if (was[inner] !== false) yield* compare(was[inner] ?? {}, now[inner] || {}, `${at}[]`, isRequest);
      }
    }
  }

  function* compare(wasSchema, nowSchema, at, isRequest) {
    const [was, now] = [alternatives(released, wasSchema), alternatives(current, nowSchema)];
    // A response that is no longer null breaks nobody.
    const kept = was.filter(({ type }) => isRequest || type !== 'null' || was.length === 1);
    for (const old of kept) {
      const faults = now.map((candidate) => [...compareAlternative(old, candidate, at, isRequest)]);
      // Of those that do not fit, one of the same type says best what is wrong.
      const distance = (found) => found.length + (found[0] === `${at} has changed in type` ? 1_000 : 0);
      yield* faults.toSorted((a, b) => distance(a) - distance(b))[0];
    }
    if (isRequest || was.some(({ type }) => !type)) return;
    // A union may gain a member, but nothing may newly be null.
    const added = now.filter(({ type }) => !was.some((old) => old.type === type));
    if (added.some(({ type }) => type === 'null')) yield `${at} may now be null`;
    else if (added.length > 0 && kept.length === 1) yield `${at} has changed in type`;
  }

  function* compareContent(was, now, at, isRequest) {
    for (const [type, { schema }] of Object.entries(was?.content ?? {})) {
      if (now?.content?.[type]) yield* compare(schema, now.content[type].schema, at, isRequest);
      else yield `${at} is no longer ${type}`;
    }
  }

  function* compareRoute(was, now, route) {
    if (!now) return yield `${route} is removed`;
    // A route may gain a way in, and an empty one needs nothing.
    const waysIn = ({ security = [{}] }) => security.map((way) => JSON.stringify(way));
    if (!waysIn(now).includes('{}') && waysIn(was).some((way) => !waysIn(now).includes(way)))
      yield `${route} needs other credentials`;
    yield* compare(parametersOf(was), parametersOf(now), `${route} parameters`, true);
    yield* compareContent(was.requestBody, now.requestBody, `${route} body`, true);
    const newBody = !was.requestBody && now.requestBody?.content['application/json']?.schema;
    if (newBody && !alternatives(current, newBody).some(({ type }) => type === 'null'))
      yield `${route} newly requires a body`;
    for (const [status, response] of Object.entries(was.responses)) {
      if (now.responses[status]) yield* compareContent(response, now.responses[status], `${route} response`, false);
      else yield `${route} no longer returns ${status}`;
    }
  }

  const found = Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => [
      ...compareRoute(was, current.paths[path]?.[method], `${method.toUpperCase()} ${path.replace('/api/v1', '')}`),
    ]),
  );
  return [...new Set(found)];
}
