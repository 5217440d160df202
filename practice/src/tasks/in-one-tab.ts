/**
 * Runs work in one tab at a time, and resolves once it has run to its end here. With `takesOver` it stops the tab that has
 * the turn, which a phone may have frozen. A page from plain HTTP has no locks, so the work must be safe to do twice.
 */
export async function inOneTab(
  name: string,
  work: (lost: AbortSignal) => Promise<void>,
  takesOver: boolean,
): Promise<void> {
  const locks = navigator.locks as LockManager | undefined;
  const lost = new AbortController();
  if (!locks) return work(lost.signal);
  try {
    await locks.request(name, { steal: takesOver }, () => work(lost.signal));
  } catch (error) {
    const cause = error instanceof DOMException && error.name;
    if (cause === 'SecurityError') return work(lost.signal);
    if (cause !== 'AbortError') throw error;
    lost.abort();
    await inOneTab(name, work, false);
  }
}
