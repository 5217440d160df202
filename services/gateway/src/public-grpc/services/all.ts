import * as api from '@chessdrills/contracts/api';
import type { Scope } from '@chessdrills/contracts/http';
import type { Clients } from '@chessdrills/runtime';
import type { Allowances } from '../../keys/allowances';
import { analysisApi } from './analysis';
import { drillApi } from './drill';
import { eventApi } from './events';
import { gameImportApi } from './game-imports';
import { historyApi } from './history';
import { myGamesApi } from './my-games';
import { openingApi } from './openings';
import { rankingApi } from './ranking';
import { replayApi } from './replay';
import { setApi } from './sets';

/** Every public service, with the scope that opens it. */
export const PUBLIC_SERVICES = [
  { definition: api.AnalysisServiceDefinition, scope: 'analysis', implement: analysisApi },
  { definition: api.RankingServiceDefinition, scope: 'rankings', implement: rankingApi },
  { definition: api.DrillServiceDefinition, scope: 'drills', implement: drillApi },
  { definition: api.OpeningServiceDefinition, scope: 'drills', implement: openingApi },
  { definition: api.SetServiceDefinition, scope: 'drills', implement: setApi },
  { definition: api.MyGamesServiceDefinition, scope: 'games', implement: myGamesApi },
  { definition: api.GameImportServiceDefinition, scope: 'imports', implement: gameImportApi },
  { definition: api.HistoryServiceDefinition, scope: 'history', implement: historyApi },
  { definition: api.ReplayServiceDefinition, scope: 'replay', implement: replayApi },
  { definition: api.EventServiceDefinition, scope: 'events', implement: eventApi },
] satisfies { definition: object; scope: Scope; implement: (clients: Clients, allowances: Allowances) => object }[];
