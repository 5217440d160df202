import { keepInTab, keptInTab } from '../../../session/tab-storage';
import type { Site } from '../sites';

export interface SiteName {
  site: Site;
  username: string;
}

const KEY = 'chessdrills.games.name';

/**
 * Where a name that was typed on another page is fetched. The name itself waits in the tab, and not in this address, so
 * that no link can add games to an account.
 */
export const FETCH_TYPED_NAME = '/games?fetch=typed';

export const keepTypedName = (name: SiteName | null) => keepInTab(KEY, name && JSON.stringify(name));

export const typedName = () => JSON.parse(keptInTab(KEY) ?? 'null') as SiteName | null;
