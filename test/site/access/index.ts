import * as board from './board';
import * as cards from './cards';
import * as gameSites from './game-sites';
import * as keys from './keys';
import * as myGames from './my-games';
import * as openings from './openings';
import * as practice from './practice';
import * as progress from './progress';
import * as replay from './replay';
import * as routes from './routes';
import * as rpcs from './rpcs';
import * as sets from './sets';

const parts = [cards, gameSites, keys, myGames, openings, practice, progress, replay, sets];

// The board's rows need the player's library, which the general ones end by deleting.
export const ROUTES = Object.assign({}, board.ROUTES, routes.ROUTES, ...parts.map((part) => part.ROUTES));
export const RPCS = Object.assign({}, board.RPCS, rpcs.RPCS, ...parts.map((part) => part.RPCS));
