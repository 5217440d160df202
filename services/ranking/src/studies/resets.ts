import type { Figure } from '@chessdrills/contracts/ranking';
import { LISTS, listsOf, type List } from '@chessdrills/drills';
import { withoutResets, type PlayerRecord } from '../domain/record';
import { byRank, rulesOf, type Contender } from '../domain/standings';
import type { Fold } from '../replay/fold';
import { strikeTests } from '../replay/scored-answers';
import { contenderIn, foldOf, type Task } from '../replay/task';
import { chanceAbove, estimateOf, LEAST, meanOf, sumOf } from './estimates';
import { entryOf, figure, judged, MOST_NAMED, type Tested } from './figures';

/** On each side of the last reset. */
const LEAST_ANSWERS = 10;
/** A member is named who has reset this often, stopped at their best spell, and stands this much better for it. */
const SERIAL = { resets: 3, gain: 0.05 };
const GROUPS: Record<string, (resets: number) => boolean> = {
  all: () => true,
  once: (resets) => resets === 1,
  twice: (resets) => resets === 2,
  more: (resets) => resets > 2,
};

/** Sums of what answers cost, in seconds with the penalty. */
class Costs {
  answers = 0;
  private sum = 0;
  private squares = 0;

  get mean(): number {
    return this.sum / this.answers;
  }

  get varianceOfMean(): number {
    return Math.max(0, this.squares - this.sum * this.mean) / (this.answers - 1) / this.answers;
  }

  add(cost: number): void {
    this.answers++;
    this.sum += cost;
    this.squares += cost ** 2;
  }

  plus({ answers, sum, squares }: Costs): Costs {
    const sums = { answers: this.answers + answers, sum: this.sum + sum, squares: this.squares + squares };
    return Object.assign(new Costs(), sums);
  }
}

/** One member's play on a list. */
interface Spells {
  resets: number;
  cleared: Costs;
  /** The mean cost of the best spell that was cleared, of those long enough to tell. */
  bestCleared: number;
  kept: Costs;
}

const newSpells = (): Spells => ({ resets: 0, cleared: new Costs(), bestCleared: Infinity, kept: new Costs() });

function afterReset({ resets, cleared, bestCleared, kept }: Spells): Spells {
  const best = kept.answers < LEAST_ANSWERS ? bestCleared : Math.min(bestCleared, kept.mean);
  return { resets: resets + 1, cleared: cleared.plus(kept), bestCleared: best, kept: new Costs() };
}

async function readSpells({ logs, roster, moment, termsAt }: Task, fold: Fold) {
  const [tests, terms] = [strikeTests(fold, moment), termsAt(moment)];
  const spells = { normal: new Map<string, Spells>(), blitz: new Map<string, Spells>() };
  for await (const { changes } of logs.changes()) {
    for (const change of changes) {
      const { playerId, time } = change;
      if ((change.type !== 'answered' && change.type !== 'reset') || time > moment) continue;
      if (roster.erased.has(playerId)) continue;
      if (change.type === 'answered' && (change.table || tests.get(playerId)?.(change))) continue;
      for (const list of listsOf(change.lists)) {
        const own = entryOf(spells[list], playerId, newSpells);
        if (change.type === 'answered') own.kept.add((change.millis + change.error * terms[list].penaltyMillis) / 1000);
        else if (own.kept.answers > 0) spells[list].set(playerId, afterReset(own));
      }
    }
  }
  return spells;
}

/** The share by which the answers that were kept are better than all of them. */
function gainOf({ cleared, kept }: Spells) {
  const [all, fewer] = [cleared.plus(kept), Math.min(cleared.answers, kept.answers)];
  if (fewer < LEAST_ANSWERS || all.mean === 0) return undefined;
  const error = ((cleared.answers / all.answers) * Math.sqrt(cleared.varianceOfMean + kept.varianceOfMean)) / all.mean;
  return estimateOf({ value: 1 - kept.mean / all.mean, error, freedom: fewer - 1 });
}

/** Tells a member's rank among the others as they really stood, with and without their own resets. */
function ranksOn({ roster, moment, termsAt }: Task, { players }: Fold, list: List) {
  const rules = rulesOf(list, termsAt(moment));
  const contender = (id: string, record?: PlayerRecord) =>
    record && contenderIn(list, rules, id, record, roster.eligibility(id, moment));
  const listed = [...players]
    .flatMap(([id, player]) => contender(id, player.record()) ?? [])
    .filter((own) => own.listed);
  const isAhead = (own: Contender) => (other: Contender) =>
    other.playerId !== own.playerId && byRank(rules)(other, own) < 0;
  const rankOf = (own?: Contender) => (own?.listed ? listed.filter(isAhead(own)).length + 1 : undefined);
  return (id: string) => {
    const record = players.get(id)?.record();
    return { rank: rankOf(contender(id, record)), rankWithout: rankOf(contender(id, record && withoutResets(record))) };
  };
}

/** How much better members stand for their resets than on all their answers. */
export async function studyResets(task: Task): Promise<Figure[]> {
  const fold = await foldOf(task);
  const spells = await readSpells(task, fold);
  const [groups, members] = [[] as Tested[], [] as Figure[]];
  for (const list of LISTS) {
    const resetters = [...spells[list]]
      .filter(([, { resets }]) => resets > 0)
      .map(([playerId, own]) => ({ ...own, playerId, all: own.cleared.plus(own.kept), estimate: gainOf(own) }));

    for (const [group, holds] of Object.entries(GROUPS)) {
      const own = resetters.flatMap(({ resets, estimate, all }) =>
        estimate && holds(resets) ? { value: estimate.value, weight: 1, answers: all.answers } : [],
      );
      const measured = own.length >= LEAST.players ? meanOf(own) : undefined;
      const size = { count: sumOf(own, ({ answers }) => answers), players: own.length };
      groups.push({
        figure: figure({ measure: 'gain', subject: list, group, ...size, estimate: measured && estimateOf(measured) }),
        chance: measured && group === 'all' ? chanceAbove(measured) : undefined,
      });
    }

    const ranksOf = ranksOn(task, fold, list);
    resetters.sort((a, b) => b.resets - a.resets || (b.estimate?.value ?? -1) - (a.estimate?.value ?? -1));
    for (const { playerId, resets, kept, bestCleared, all, estimate } of resetters.slice(0, MOST_NAMED)) {
      const efficiency = kept.answers > 0 ? kept.mean : undefined;
      const record = { resets, efficiency, efficiencyWithout: all.mean, ...ranksOf(playerId) };
      const standsOut = resets >= SERIAL.resets && kept.mean < bestCleared && (estimate?.value ?? 0) >= SERIAL.gain;
      const about = { measure: 'gain', subject: list, group: 'member', playerId, players: 1 };
      members.push(figure({ ...about, count: all.answers, estimate, standsOut, resets: record }));
    }
  }
  return [...judged(groups), ...members];
}
