export const ROUTES = { 'GET /openings/due': ['signedIn'] };

export const RPCS = {};
