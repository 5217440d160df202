import { Host, place, withoutQuery, type Clock, type Environment } from '@chessdrills/runtime';
import { account } from '@chessdrills/services/account';
import { analysis } from '@chessdrills/services/analysis';
import { billing } from '@chessdrills/services/billing';
import { drill } from '@chessdrills/services/drill';
import { checkPublicPorts, startGateway, type Gateway } from '@chessdrills/services/gateway';
import { ranking } from '@chessdrills/services/ranking';

export const SERVICES = [account, billing, analysis, drill, ranking];

export interface Server {
  host: Host;
  gateway?: Gateway;
  stop(): Promise<void>;
}

/** The one place where the services are wired together. Without `only`, it runs them all. */
export async function startServer(
  settings: Environment,
  only?: readonly string[],
  clock: Clock = Date.now,
): Promise<Server> {
  const placement = place(settings, SERVICES, only);
  const { config, hasGateway } = placement;
  if (hasGateway) await checkPublicPorts(config);
  const host = new Host(placement, clock);
  let gateway: Gateway | undefined;
  async function stop() {
    host.serving = false;
    await gateway?.stop();
    await host.stop();
  }

  try {
    await host.start();
    if (hasGateway) gateway = await startGateway(host.context);
  } catch (error) {
    await stop();
    throw withoutQuery(error as Error);
  }
  host.serving = true;
  return { host, gateway, stop };
}
