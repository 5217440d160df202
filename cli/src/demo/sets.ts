import { present } from '@chessdrills/contracts/present';
import type { Clients } from '@chessdrills/runtime';
import type { Callers } from './callers';
import type { SimulatedPlayer } from './players';

const PARTS = [
  { drill: 'count', level: 2, count: 2 },
  { drill: 'hanging', count: 2 },
  { drill: 'safe', level: 1, count: 2 },
];

/** The first player coaches the next ones, and the last of those stops half-way. Returns who plays how much of it. */
export async function homework(
  { sets }: Clients,
  callers: Callers,
  [coach, ...others]: SimulatedPlayer[],
  { hasCards, due }: { hasCards: boolean; due: Date },
) {
  const request = { title: 'Loose pieces', due, parts: hasCards ? [...PARTS, { drill: 'mistake' }] : PARTS };
  const { id, drills } = await callers.as(present(coach).name, (call) => sets.createSet(request, call));
  return others.slice(0, 4).map((player, place) => ({ player, setId: id, questions: place < 3 ? drills.length : 3 }));
}

/** Those whom the demo signs in have yet to play it. */
export async function dailyChallenge({ sets }: Clients, callers: Callers, players: SimulatedPlayer[]) {
  const { id, drills } = await callers.as(present(players[0]).name, (call) => sets.getSet({ id: 'daily' }, call));
  return players.slice(3, 9).map((player) => ({ player, setId: id, questions: drills.length }));
}

/** One question that everybody gets wrong in the same way, for the study of unfair questions to find. */
export async function trap({ sets }: Clients, callers: Callers, players: SimulatedPlayer[]) {
  const [maker, ...others] = players.slice(3);
  const request = { title: 'A trap', parts: [{ drill: 'count', level: 2, count: 1 }] };
  const { id } = await callers.as(present(maker).name, (call) => sets.createSet(request, call));
  return others.map((player) => ({ player, setId: id, questions: 1, isTrap: true }));
}
