import { Visitor } from './visitor';

/** The first members that `Club.enrol` made, signed in. */
export function members(url: string, count: number): Visitor[] {
  return Array.from({ length: count }, (_, index) => new Visitor(url, `chessdrills_session=Copy${index + 1}`));
}

/** Has them all play without a pause, and returns how many requests they made. */
export async function playFlatOut(players: Visitor[], seconds: number): Promise<number> {
  const end = performance.now() + seconds * 1000;
  let requests = 0;
  await Promise.all(
    players.map(async (player) => {
      for (; performance.now() < end; requests += 2) await player.play();
    }),
  );
  return requests;
}
