const OWNER = 'chessdrills.owner';
const SET_ASIDE = 'chessdrills.set-aside';
/** An owner whose things nobody may have back. */
const SIGNED_OUT = 'signed out';
/** The practice app on the site shares the tab's storage, and knows nothing of its owner. */
const PREFIX = location.pathname.startsWith('/practice/') ? 'practice.' : '';

interface SetAside {
  owner: string;
  entries: Record<string, string>;
}

/** Storage is small, and may be switched off. A tab then keeps nothing across a reload. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function keptInTab(key: string): string | null {
  return withStorage((storage) => storage.getItem(PREFIX + key)) ?? null;
}

/** Keeps a text for this tab and its account. Null removes it. */
export function keepInTab(key: string, text: string | null): void {
  withStorage((storage) => {
    // A stale text is worse than none, should this one not fit.
    storage.removeItem(PREFIX + key);
    if (text !== null) storage.setItem(PREFIX + key, text);
  });
}

/** Whether the tab's last account lost its session without signing out. */
export const sessionHasEnded = (): boolean => keptInTab(SET_ASIDE) !== null;

export const isVisitorsTab = (): boolean => keptInTab(OWNER) === null && !sessionHasEnded();

/** Where a returning owner's text is put, if they kept another under its key while signed out. */
export const displaced = (key: string): string => `${key}.displaced`;

/** The next `giveTabTo` clears everything, including what pages store as they close. */
export const disownTab = (): void => keepInTab(OWNER, SIGNED_OUT);

function setAsideFor(account: string): [key: string, text: string][] {
  const aside = JSON.parse(keptInTab(SET_ASIDE) ?? 'null') as SetAside | null;
  return aside?.owner === account ? Object.entries(aside.entries) : [];
}

export const hasSetAsideFor = (account: string): boolean => setAsideFor(account).length > 0;

/**
 * Leaves in the tab's storage only what this account, or a visitor, may see. A visitor's things follow them into an
 * account. Those of an ended session are set aside for their owner's return.
 */
export function giveTabTo(account: string | null): void {
  withStorage((storage) => {
    const { [OWNER]: owner = null, ...entries } = { ...storage } as Record<string, string>;
    if (owner === account) return;
    if (owner) storage.clear();
    if (account) {
      const returning = setAsideFor(account);
      storage.removeItem(SET_ASIDE);
      storage.setItem(OWNER, account);
      for (const [key, text] of returning) storage.setItem(storage.getItem(key) === null ? key : displaced(key), text);
    } else if (owner !== SIGNED_OUT) {
      storage.setItem(SET_ASIDE, JSON.stringify({ owner, entries }));
    }
  });
}
