import type { Figure } from '@chessdrills/contracts/ranking';
import { drillOf, isRetired, RATED_DRILLS, retiredAmong } from '@chessdrills/drills';
import type { Answered, DrillName, Ratings } from '@chessdrills/drills';
import { crc32 } from 'node:zlib';
import type { Task } from '../replay/task';
import { askedIn, Dispute, isWrongAnswer, partsOf, wordingOf } from './disputes';
import { chanceOfHits, isFinding, LEAST, less, playersShare, pooled, shareEstimate, shareOf } from './estimates';
import type { Tally } from './estimates';
import { addTally, entryOf, figure, MOST_NAMED } from './figures';
import { readPlayed, SETTLED_AFTER } from './played';

const LEAST_AGREEING = 3;

/** In each drill, the upper half of those whose rating has settled. */
function strongAmong(ratings: Map<string, Ratings>): Map<DrillName, Set<string>> {
  const strongIn = (drill: DrillName) => {
    const settled = [...ratings]
      .flatMap(([id, { [drill]: own }]) => (own && own.answers >= SETTLED_AFTER ? { id, rating: own.rating } : []))
      .sort((a, b) => b.rating - a.rating);
    const middle = settled[Math.ceil(settled.length / 2) - 1]?.rating ?? 0;
    return new Set(settled.filter(({ rating }) => rating >= middle).map(({ id }) => id));
  };
  return new Map(RATED_DRILLS.map((drill) => [drill, strongIn(drill)]));
}

/** A first reading finds who is strong, and which questions are worth keeping in the second. A hash keeps it small. */
async function findSuspects(task: Task) {
  const [given, suspects] = [new Map<number, number>(), new Set<string>()];
  const ratings = await readPlayed(task, ({ answered }) => {
    const asked = answered.error > 0 && askedIn(answered);
    if (!asked) return;
    for (const part of partsOf(answered).filter(isWrongAnswer)) {
      const hash = crc32(`${asked.key} ${wordingOf(part)}`) | 0;
      const times = (given.get(hash) ?? 0) + 1;
      given.set(hash, times);
      if (times >= LEAST_AGREEING) suspects.add(asked.key);
    }
  });
  return { suspects, strong: strongAmong(ratings) };
}

/** Questions that are alike, such as those with a pin. A hard kind is not an unfair question. */
const kindOf = (answered: Answered) => `${answered.drill} ${drillOf(answered).rating?.estimate(answered).group}`;

async function readStrongPlayers(task: Task) {
  const { suspects, strong } = await findSuspects(task);
  const disputes = new Map<string, { dispute: Dispute; kind: string }>();
  const [byKind, byPlayer] = [new Map<string, Tally>(), new Map<string, Map<string, Tally>>()];
  const timesAsked = new Map<number, number>();
  const shared = new Set<string>();
  await readPlayed(task, ({ playerId, answered }) => {
    const asked = answered.focus !== 'misses' && strong.get(answered.drill)?.has(playerId) && askedIn(answered);
    if (!asked) return;
    const [{ drill }, { key, ...position }, parts, kind] = [answered, asked, partsOf(answered), kindOf(answered)];
    const wrong = parts.filter(({ correct }) => !correct).length;
    const tally =
      'squares' in answered ? { trials: parts.length, hits: wrong } : { trials: 1, hits: Math.min(1, wrong) };
    addTally(byKind, kind, tally);
    addTally(
      entryOf(byPlayer, drill, () => new Map<string, Tally>()),
      playerId,
      tally,
    );
    const hash = crc32(key) | 0;
    timesAsked.set(hash, (timesAsked.get(hash) ?? 0) + 1);
    if (timesAsked.get(hash) === LEAST.players) shared.add(drill);
    if (!suspects.has(key)) return;
    const { dispute } = entryOf(disputes, key, () => ({ dispute: new Dispute(drill, position), kind }));
    dispute.add(playerId, answered, parts);
  });
  return { disputes: [...disputes.values()], byKind, byPlayer, shared };
}

/** The questions on which most strong players give one wrong answer, far more often than they miss such questions. */
export async function studyUnfair(task: Task): Promise<Figure[]> {
  const { disputes, byKind, byPlayer, shared } = await readStrongPlayers(task);
  const retired = retiredAmong((await task.context.clients.analysis.getRevision({})).retiredFens);
  const allTrials = pooled([...byKind.values()]).trials;

  const listed = disputes.flatMap(({ dispute, kind }) => {
    const worst = dispute.worst(LEAST.players);
    return worst && shareOf(worst.tally) > 0.5 ? { ...worst, kind, drill: dispute.drill, asked: dispute.asked } : [];
  });
  const [listedByKind, listedByDrill] = [new Map<string, Tally>(), new Map<string, Tally>()];
  for (const { kind, drill, tally } of listed) {
    addTally(listedByKind, kind, tally);
    addTally(listedByDrill, drill, tally);
  }

  /** How often such questions are missed otherwise. Where few are beyond dispute, the whole drill stands in for them. */
  function usualRate({ kind, drill, tally }: (typeof listed)[number]): number | undefined {
    const [ofKind, ofDrill] = [byKind.get(kind) ?? tally, pooled([...(byPlayer.get(drill)?.values() ?? [])])];
    const isKnown = less(ofKind, listedByKind.get(kind) ?? tally).trials >= LEAST.trials;
    const rest = isKnown ? less(ofKind, tally) : less(ofDrill, listedByDrill.get(drill) ?? tally);
    return rest.trials < LEAST.trials ? undefined : (rest.hits + 1) / (rest.trials + 2);
  }

  const questions = listed.map((disputed) => {
    const [{ drill, asked, part, tally }, others] = [disputed, usualRate(disputed)];
    const chance = others === undefined ? 1 : chanceOfHits(tally, others);
    // No more questions than this can have been asked so often.
    const standsOut = isFinding(chance, allTrials / tally.trials);
    const { square, right, given } = part;
    const question = { ...asked, square, right, given, agreed: tally.hits, retired: isRetired(retired, asked) };
    const measured = { count: tally.trials, players: tally.trials, estimate: shareEstimate(tally), others };
    return {
      chance,
      figure: figure({ measure: 'agreement', drill, group: 'strong', ...measured, standsOut, question }),
    };
  });
  const clearest = questions
    .map(({ chance, figure }) => ({
      figure,
      rank: chance + Number(!figure.standsOut) + 2 * Number(figure.question?.retired),
    }))
    .sort((a, b) => a.rank - b.rank);

  const usual = RATED_DRILLS.flatMap((drill) => {
    const tallies = [...(byPlayer.get(drill)?.values() ?? [])];
    // Unless several of them have met one question, there is nothing to hold against this.
    const estimate = shared.has(drill) ? playersShare(tallies) : undefined;
    const measured = { count: pooled(tallies).trials, players: tallies.length, estimate };
    return tallies.length > 0 ? figure({ measure: 'missRate', drill, group: 'strong', ...measured }) : [];
  });
  return [...clearest.slice(0, MOST_NAMED).map((each) => each.figure), ...usual];
}
