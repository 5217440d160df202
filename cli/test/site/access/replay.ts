export const ROUTES = {};

export const RPCS = {};
