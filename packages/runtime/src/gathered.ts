/**
 * Has the calls of one turn of the event loop share one read, as a query costs far more than a row. The read begins
 * after each of its calls, so it is as fresh as their own would be.
 */
export function gathered<Result, Key = void>(read: (keys: Key[]) => Promise<Result>): (key: Key) => Promise<Result> {
  let open: { keys: Key[]; result: Promise<Result> } | undefined;
  return (key) => {
    if (!open) {
      const keys: Key[] = [];
      const result = new Promise((resolve) => setImmediate(resolve)).then(() => {
        open = undefined;
        return read(keys);
      });
      open = { keys, result };
    }
    open.keys.push(key);
    return open.result;
  };
}
