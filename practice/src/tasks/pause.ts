const TURN_MILLIS = 30;

/** To await between small steps of long work, so that the page can draw. */
export function pauses(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MILLIS) return;
    await new Promise((resume) => setTimeout(resume));
    since = performance.now();
  };
}
