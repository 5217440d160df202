/**
 * WebKit freezes a page that it keeps for Back with its transactions open, and they block every other page's writes.
 * So they are aborted, as closing the tab would do, and the page loads afresh if the player comes back to it.
 */
export function abortOnLeaving(database: IDBDatabase): void {
  const open = new Set<IDBTransaction>();
  const begin = database.transaction.bind(database);
  database.transaction = (...options) => {
    const transaction = begin(...options);
    open.add(transaction);
    for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => open.delete(transaction));
    return transaction;
  };

  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted || open.size === 0) return;
    addEventListener('pageshow', () => location.reload());
    for (const transaction of open) {
      try {
        transaction.abort();
      } catch {
        // It is committing already.
      }
    }
  });
}
