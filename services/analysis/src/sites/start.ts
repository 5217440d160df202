import { GameSiteServiceDefinition } from '@chessdrills/contracts/analysis';
import { repeatWhenDue } from '@chessdrills/runtime';
import { gameSources } from '../my-games/schema';
import { fetchJob } from './fetch/job';
import { startDueFetches } from './fetch/queue';
import { gameSiteRpc } from './rpc';
import { SiteClient, type SitesContext } from './site-client';

const DUE_MILLIS = 2_000;

/** All that talks to lichess and chess.com. Newcomers have a worker of their own, and so never wait in the long queue. */
export function startSites(context: SitesContext): void {
  const clients = { lichess: new SiteClient(context, 'lichess'), chesscom: new SiteClient(context, 'chesscom') };
  context.server.add(GameSiteServiceDefinition, gameSiteRpc(context, clients));
  for (const client of Object.values(clients)) {
    context.jobs().work(1, fetchJob(client, 'newcomer'));
    context.jobs().work(1, fetchJob(client, 'routine'));
    if (client.isOff) continue;
    repeatWhenDue(
      context,
      `start due fetches: ${client.site}`,
      { tables: [gameSources], pauseMillis: DUE_MILLIS },
      () => startDueFetches(context, client.site),
    );
  }
}
