import type { Figure } from '@chessdrills/contracts/ranking';
import { DRILL_NAMES, nameOfWeakness, trialsIn, type DrillRating } from '@chessdrills/drills';
import type { Task } from '../replay/task';
import { chanceAbove, chanceOfGap, less, meanOf, pairWeight, playersShare, pooled } from './estimates';
import { LEAST, shareEstimate, shareOf, type Tally } from './estimates';
import { addTally, entryOf, figure, judged, MOST_NAMED, type Tested } from './figures';
import { readPlayed, SETTLED_AFTER } from './played';

const BANDS = ['new', 'under900', 'from900', 'from1200'];
const LEAST_OF_A_MEMBER = 10;
/** A trial that is about no idea, motif or pattern is only compared with. */
const UNNAMED = nameOfWeakness({});

/** By the rating before the answer, or a miss would move itself into a lower band. */
function bandOf({ rating, answers }: DrillRating): string {
  if (answers < SETTLED_AFTER) return 'new';
  return rating < 900 ? 'under900' : rating < 1_200 ? 'from900' : 'from1200';
}

/** Misses by player, and then by subject. */
type Misses = Map<string, Map<string, Tally>>;

function onSubject(misses: Misses | undefined, subject: string) {
  return [...(misses ?? [])].flatMap(([playerId, bySubject]) => {
    const own = bySubject.get(subject);
    return own ? { playerId, own, others: less(pooled([...bySubject.values()]), own) } : [];
  });
}

/** Each player is compared with themselves, as the strong are asked the harder ideas more often. */
function groupFigure(drill: string, subject: string, group: string, misses?: Misses): Tested {
  const players = onSubject(misses, subject);
  const tallies = players.map(({ own }) => own);
  const [count, estimate] = [pooled(tallies).trials, playersShare(tallies)];
  const shown = figure({ measure: 'missRate', drill, subject, group, count, players: players.length, estimate });
  const compared = players.filter(({ others }) => others.trials > 0);
  if (!estimate || compared.length < LEAST.players) return { figure: shown };
  const gap = meanOf(
    compared.map(({ own, others }) => ({
      value: shareOf(own) - shareOf(others),
      weight: pairWeight(own.trials, others.trials),
    })),
  );
  const others = shareOf(pooled(compared.map((player) => player.others)));
  return { figure: { ...shown, others }, chance: others < estimate.value ? chanceAbove(gap) : 1 };
}

/** How many times the odds of a miss are a player's usual odds. It is 1 for someone who misses nothing. */
function oddsRatio({ own, others }: { own: Tally; others: Tally }): number {
  const odds = ({ trials, hits }: Tally) => {
    const prior = trials / (own.trials + others.trials);
    return (hits + prior) / (trials - hits + prior);
  };
  return odds(own) / odds(others);
}

/** Where a subject is hard for everyone, a member must stand out by more than the middle player does. */
function memberFigures({ drill, subject, standsOut: isShared }: Figure, misses?: Misses): Tested[] {
  const players = onSubject(misses, subject).filter(
    ({ own, others }) => Math.min(own.trials, others.trials) >= LEAST_OF_A_MEMBER,
  );
  const ratios = isShared ? players.map(oddsRatio).sort((a, b) => a - b) : [];
  const usualRatio = Math.max(1, ratios[ratios.length >> 1] ?? 1);
  return players.map(({ playerId, own, others }) => {
    const expected = { hits: others.hits, trials: others.hits + Math.ceil((others.trials - others.hits) / usualRatio) };
    const about = { measure: 'missRate', drill, subject, group: 'member', playerId, players: 1 };
    const measured = { count: own.trials, estimate: shareEstimate(own), others: shareOf(others) };
    return { figure: figure({ ...about, ...measured }), chance: chanceOfGap(own, expected) };
  });
}

/** A band is no news where the same is found of everyone. */
function withoutEchoes(figures: Figure[]): Figure[] {
  const keyOf = ({ drill, subject }: Figure) => `${drill} ${subject}`;
  const general = new Set(figures.filter(({ group, standsOut }) => group === 'all' && standsOut).map(keyOf));
  return figures.map((own) => (own.group !== 'all' && general.has(keyOf(own)) ? { ...own, standsOut: false } : own));
}

/** How often each idea, motif and pattern is missed: by everyone, by band of rating, and by members who stand out. */
export async function studyHardest(task: Task): Promise<Figure[]> {
  const misses = new Map<string, Misses>();
  await readPlayed(task, ({ playerId, answered, rating }) => {
    const trials = trialsIn(answered);
    for (const group of trials.length > 0 ? ['all', bandOf(rating)] : []) {
      const byPlayer = entryOf(misses, `${answered.drill} ${group}`, (): Misses => new Map());
      const own = entryOf(byPlayer, playerId, () => new Map<string, Tally>());
      for (const trial of trials) addTally(own, nameOfWeakness(trial), { trials: 1, hits: Number(trial.missed) });
    }
  });

  const groups: Tested[] = [];
  for (const drill of DRILL_NAMES) {
    const all = misses.get(`${drill} all`);
    const subjects = new Set([...(all?.values() ?? [])].flatMap((own) => [...own.keys()]));
    const overall = [...subjects]
      .filter((subject) => subject !== UNNAMED)
      .sort()
      .map((subject) => groupFigure(drill, subject, 'all', all))
      .sort((a, b) => (b.figure.estimate?.value ?? -1) - (a.figure.estimate?.value ?? -1));
    for (const tested of overall) {
      const { subject } = tested.figure;
      const bands = BANDS.map((band) => groupFigure(drill, subject, band, misses.get(`${drill} ${band}`)));
      groups.push(tested, ...bands.filter((band) => band.figure.count > 0));
      await task.logs.rest();
    }
  }
  const figures = withoutEchoes(judged(groups));
  const members = figures.flatMap((own) =>
    own.group === 'all' ? memberFigures(own, misses.get(`${own.drill} all`)) : [],
  );
  const clearest = members.sort((a, b) => (a.chance ?? 1) - (b.chance ?? 1));
  const named = judged(clearest).filter(({ standsOut }) => standsOut);
  return [...figures, ...named.slice(0, MOST_NAMED)];
}
