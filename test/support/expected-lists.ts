// Works out the lists from what the players were told, sharing no code with the product. A player's `told` holds, in
// order, their verdicts and the marks `{ reset }` and `{ dismissed }`. Any of them may have its time in `at`. A verdict
// may be `struck`, a guess has its `table` and `points`, and a reset may be from `beforeRule`.
const PENALTY = { normal: 30, blitz: 5 };
const DAY = 86_400_000;

const listsIn = (choice) => ({ both: ['normal', 'blitz'], normal: ['normal'], blitz: ['blitz'] })[choice] ?? [];
const isScored = ({ outcome }) => ['answered', 'timedOut'].includes(outcome);
const isFor = (table) => (verdict) =>
  isScored(verdict) &&
  (table in PENALTY ? !verdict.table && listsIn(verdict.lists).includes(table) : verdict.table === table);

/** The verdicts that no reset has ended, and how many answers the resets have made it take. */
function sinceResets(told, table, least) {
  let [held, needed] = [[], least];
  const counted = [];
  for (const entry of told) {
    if (isFor(table)(entry)) held.push({ entry, lists: table in PENALTY ? [table] : listsIn(entry.lists) });
    if (!entry.reset) continue;
    for (const each of held) each.lists = each.lists.filter((list) => !listsIn(entry.reset).includes(list));
    const clears = held.some(({ entry, lists }) => lists.length === 0 && entry.outcome === 'answered');
    held = held.filter(({ lists }) => lists.length > 0);
    const { at = 0, beforeRule } = entry;
    const price = Math.max(least, Math.min(480, least * 2 ** counted.filter((time) => at - time < 90 * DAY).length));
    if (clears && !beforeRule) {
      needed = price;
      counted.push(at);
    } else if (held.length === 0) needed = Math.min(needed, price);
  }
  return { verdicts: held.map(({ entry }) => entry), needed };
}

function isSuspect(run) {
  const median = run.map(({ millis }) => millis).sort((a, b) => a - b)[15];
  const signs = [(millis) => millis < 3_000, (millis) => Math.abs(millis - median) <= median / 20];
  return signs.some((shows) => run.filter(({ error, millis }) => error === 0 && shows(millis)).length >= 27);
}

export function isFlagged(told) {
  const unreviewed = told.slice(told.findLastIndex(({ dismissed }) => dismissed) + 1).filter(({ struck }) => !struck);
  return Object.keys(PENALTY).some((list) => {
    const answers = unreviewed.filter(isFor(list));
    return answers.slice(29).some((_, start) => isSuspect(answers.slice(start, start + 30)));
  });
}

/** A list or points table of these players, all-time or of a `month`. */
export function expectedList(players, table, options = {}) {
  const { month, withholds = true, penaltySeconds = PENALTY[table], minAnswers = 30, maxMeanError = 3 } = options;
  const inMonth = (verdict) => isFor(table)(verdict) && new Date(verdict.at).toISOString().startsWith(month);
  return players
    .filter(({ told }) => !(withholds && isFlagged(told)))
    .flatMap(({ username, told }) => {
      const { verdicts, needed } = month
        ? { verdicts: told.filter(inMonth), needed: minAnswers }
        : sinceResets(told, table, minAnswers);
      const scored = verdicts.filter(({ struck }) => !struck);
      const mean = (of) => scored.reduce((sum, verdict) => sum + of(verdict), 0) / scored.length;
      if (scored.length < needed || (table in PENALTY && mean(({ error }) => error) > maxMeanError)) return [];
      const cost = mean(({ millis, error, points }) =>
        table in PENALTY ? millis + error * penaltySeconds * 1000 : -points,
      );
      return { username, answers: scored.length, cost, at: scored.at(-1).at ?? 0 };
    })
    .sort((a, b) => a.cost - b.cost || b.answers - a.answers || a.at - b.at)
    .map(({ username, answers, cost }, index) => ({
      rank: index + 1,
      username,
      ...(table in PENALTY
        ? { answers, efficiency: expect.closeTo(cost / 1000, 9) }
        : { guesses: answers, meanPoints: expect.closeTo(-cost, 9) }),
    }));
}
