// A simulation of members who reset until they are lucky. Their skill never changes, so whatever they gain is luck.
import { DEFAULT_RULES, efficiency, seededRandom } from '@chessdrills/drills';
import { answersNeeded, doublingsIn, noteAnswer, noteReset } from '../src/domain/resets';

const ANSWERS = 3_000;
const { penaltyMillis, minAnswers } = DEFAULT_RULES.normal;
const ON_NORMAL = { lists: 'normal' };

/** Each of an answer's six numbers is off by one with the chance `slips`. Times are within 40% of `seconds`. */
function answersOf({ seconds, slips }, random) {
  return Array.from({ length: ANSWERS }, () => {
    let error = 0;
    for (let number = 0; number < 6; number++) error += Number(random() < slips);
    return { millis: Math.round(1000 * seconds * (0.6 + 0.8 * random())), error };
  });
}

/**
 * When each strategy resets. `lead` is how far the record is ahead of the member's true score, as a share of it, and
 * `aim` is the lead at which they stop for good once they are listed.
 */
export const STRATEGIES = {
  'never resets': () => false,
  'resets once listed short of the aim': ({ answers, needed }) => answers >= needed,
  'resets once listed behind their true score': ({ answers, needed, lead }) => answers >= needed && lead < 0,
  'resets after a poor first ten': ({ answers, needed, lead }) => (answers >= 10 && lead < 0) || answers >= 2 * needed,
  'resets twice at most, after a poor first ten': ({ answers, lead, resets }) =>
    resets < 2 && answers >= 10 && lead < 0,
  'resets once at most, after a poor first ten': ({ answers, lead, resets }) => resets < 1 && answers >= 10 && lead < 0,
};
const AIMS = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4];

/** The lead with which a member ends. They keep enough answers in hand to end on the list. */
function finalLead(answers, { truth, answersADay }, wantsReset, aim, underRule) {
  let [totals, needed, resets, lead] = [{ answers: 0, millis: 0, error: 0 }, minAnswers, 0, 0];
  let state = noteAnswer({}, ON_NORMAL);
  for (let given = 0, mayReset = true; given < ANSWERS; given++) {
    totals.answers++;
    totals.millis += answers[given].millis;
    totals.error += answers[given].error;
    lead = 1 - efficiency(totals, penaltyMillis) / truth;
    if (totals.answers >= needed && lead >= aim) break;
    if (!mayReset || !wantsReset({ answers: totals.answers, needed, lead, resets })) continue;
    const next = noteReset(state, { ...ON_NORMAL, time: (given / answersADay) * 86_400_000, underRule });
    const price = answersNeeded(minAnswers, doublingsIn({ resets: next }, 'normal'));
    mayReset = given + price < ANSWERS;
    if (!mayReset) continue;
    [totals, needed, state] = [{ answers: 0, millis: 0, error: 0 }, price, noteAnswer(next, ON_NORMAL)];
    resets++;
  }
  return lead;
}

/** For each strategy, at its best aim: the mean share of their true score that so many members of one kind gain. */
export function gains(kind, members, seed) {
  const random = seededRandom(seed);
  const truth = kind.seconds + (6 * kind.slips * penaltyMillis) / 1000;
  const member = { truth, answersADay: kind.answersADay ?? 100 };
  const all = Array.from({ length: members }, () => answersOf(kind, random));
  const mean = (...plan) => all.reduce((sum, answers) => sum + finalLead(answers, member, ...plan), 0) / members;
  const byStrategy = (underRule) =>
    Object.fromEntries(
      Object.entries(STRATEGIES).map(([name, wantsReset]) => [
        name,
        Math.max(...AIMS.map((aim) => mean(wantsReset, aim, underRule))),
      ]),
    );
  return { withRule: byStrategy(true), without: byStrategy(false) };
}
