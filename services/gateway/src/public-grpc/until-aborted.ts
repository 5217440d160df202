/** Passes a stream on, and throws the signal's reason as soon as it aborts, whatever the stream is waiting for. */
export async function* untilAborted<T, Result>(
  stream: AsyncIterator<T, Result>,
  signal: AbortSignal,
): AsyncGenerator<T, Result> {
  // Racing every step against one lasting promise would keep every message in memory.
  let interrupt: (reason: unknown) => void = () => undefined;
  signal.addEventListener('abort', () => interrupt(signal.reason));
  try {
    for (;;) {
      signal.throwIfAborted();
      const step = await new Promise<IteratorResult<T, Result>>((resolve, reject) => {
        interrupt = reject;
        stream.next().then(resolve, reject);
      });
      if (step.done) return step.value;
      yield step.value;
    }
  } finally {
    // Not awaited, as it queues behind the step that was given up on.
    stream.return?.().catch(() => undefined);
  }
}
