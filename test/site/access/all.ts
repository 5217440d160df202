/** Rows for RPCs that take an empty request. */
export const all = (audience, ...names) => Object.fromEntries(names.map((name) => [name, [[audience]]]));
