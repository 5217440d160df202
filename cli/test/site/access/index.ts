import * as board from './board';
import * as keys from './keys';
import * as openings from './openings';
import * as practice from './practice';
import * as progress from './progress';
import * as replay from './replay';
import * as routes from './routes';
import * as rpcs from './rpcs';

const parts = [board, keys, openings, practice, progress, replay];

export const ROUTES = Object.assign({}, routes.ROUTES, ...parts.map((part) => part.ROUTES));
export const RPCS = Object.assign({}, rpcs.RPCS, ...parts.map((part) => part.RPCS));
