// Six views are given the same event, so it is decoded once. None of them may change what it gets.
import { answeredIn } from '@chessdrills/contracts/codecs';
import { DrillEvent } from '@chessdrills/contracts/drill';
import type { Event } from '@chessdrills/contracts/log';
import { present } from '@chessdrills/contracts/present';

function onceEach<T>(decode: (published: Event) => T): (published: Event) => T {
  const known = new WeakMap<Event, T>();
  return (published) => {
    if (!known.has(published)) known.set(published, decode(published));
    return known.get(published) as T;
  };
}

export const eventOf = onceEach(({ payload }) => DrillEvent.decode(payload).event);

export const answerOf = onceEach((published) => answeredIn({ event: eventOf(published) }, present(published.time)));
