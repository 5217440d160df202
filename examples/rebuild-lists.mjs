// Rebuilds the normal and blitz lists, at any moment, from an export and nothing else.
//
//   chessdrills replay events --format jsonl > events.jsonl
//   node rebuild-lists.mjs events.jsonl 2027-03-01T18:00Z
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

const LISTS = ['normal', 'blitz'];
const RESET_RULE = { millis: 90 * 24 * 3_600_000, mostAnswers: 480 };
const FLAG_RULE = { run: 30, suspects: 27, fastMillis: 3_000, evenPercent: 5 };

const isOn = (list) => (event) => event.lists === list || event.lists === 'both';
const sum = (answers, field) => answers.reduce((total, answer) => total + answer[field], 0);
/** Of two kinds that undo each other. */
const holds = (events, on, off) => events.findLast(({ kind }) => kind === on || kind === off)?.kind === on;

/** The player's answers that no standing strike names. */
function unstruckAnswers(events) {
  const undone = events.map(({ strikeVersion }) => strikeVersion);
  const ranges = events
    .filter(({ kind, version }) => kind === 'strike' && !undone.includes(version))
    .flatMap(({ ranges }) => ranges?.split(' ') ?? [])
    .map((range) => range.split('..').map(Number));
  const isStruck = (version) => ranges.some(([first, last]) => first <= version && version <= last);
  return events.filter(({ kind, version }) => kind === 'answer' && !isStruck(version));
}

function isSuspect(run) {
  const right = run.filter(({ error }) => error === 0);
  if (right.length < FLAG_RULE.suspects) return false;
  const median = run.map(({ millis }) => millis).sort((a, b) => a - b)[FLAG_RULE.run / 2];
  const fast = right.filter(({ millis }) => millis < FLAG_RULE.fastMillis);
  const even = right.filter(({ millis }) => Math.abs(millis - median) * 100 <= median * FLAG_RULE.evenPercent);
  return Math.max(fast.length, even.length) >= FLAG_RULE.suspects;
}

function isFlagged(events, answers) {
  const dismissed = events.findLast(({ kind }) => kind === 'flagDismissed')?.version ?? 0;
  return LISTS.some((list) => {
    const own = answers.filter(isOn(list)).filter(({ version }) => version > dismissed);
    return own.slice(FLAG_RULE.run - 1).some((_, start) => isSuspect(own.slice(start, start + FLAG_RULE.run)));
  });
}

/** The version of the last reset of a list, and how many times resets have doubled the answers that it takes. */
function resetsOf(events, list) {
  const counted = [];
  let [version, doublings, hasAnswer] = [0, 0, false];
  for (const event of events) {
    if (event.kind === 'answer' && isOn(list)(event) && !event.timedOut) hasAnswer = true;
    if (event.kind !== 'reset') continue;
    const recent = counted.filter((time) => event.time - time < RESET_RULE.millis).length;
    const clears = hasAnswer && isOn(list)(event);
    if (isOn(list)(event)) [version, hasAnswer] = [event.version, false];
    if (clears && event.underRule) {
      doublings = recent;
      counted.push(event.time);
    } else if (!hasAnswer) doublings = Math.min(doublings, recent);
  }
  return { version, doublings };
}

function listOf(list, players, site) {
  const { penaltySeconds, minAnswers, maxMeanError } = site.findLast((event) => event.lists === list);
  const withholds = site.some(({ kind }) => kind === 'withholding');
  const entries = [...players].flatMap(([playerId, events]) => {
    const [unstruck, { version, doublings }] = [unstruckAnswers(events), resetsOf(events, list)];
    const own = unstruck.filter(isOn(list)).filter((answer) => answer.version > version);
    const needed = Math.max(minAnswers, Math.min(RESET_RULE.mostAnswers, minAnswers * 2 ** doublings));
    if (own.length < needed || sum(own, 'error') / own.length > maxMeanError) return [];
    if (!holds(events, 'joined', 'lapsed') || holds(events, 'suspended', 'restored')) return [];
    if (holds(events, 'unlisted', 'listed') || (withholds && isFlagged(events, unstruck))) return [];
    const cost = sum(own, 'millis') + sum(own, 'error') * Math.round(penaltySeconds * 1000);
    const { username, time } = own.at(-1);
    return { playerId, username, cost, answers: own.length, time };
  });
  return entries
    .sort(
      (a, b) =>
        a.cost / a.answers - b.cost / b.answers ||
        b.answers - a.answers ||
        a.time - b.time ||
        (a.playerId < b.playerId ? -1 : 1),
    )
    .map(({ username, cost, answers }, index) => ({
      rank: index + 1,
      username,
      efficiency: cost / (answers * 1000),
      answers,
    }));
}

async function read(file) {
  const events = [];
  for await (const line of createInterface({ input: createReadStream(file) })) {
    if (line) events.push(JSON.parse(line, (name, value) => (name === 'time' ? Date.parse(value) : value)));
  }
  return events;
}

const [file, ...times] = process.argv.slice(2);
const moments = times.length > 0 ? times.map((time) => Date.parse(time)) : [Infinity];
if (!file || moments.some(Number.isNaN)) {
  console.error('Usage: node rebuild-lists.mjs events.jsonl [MOMENT…], with a moment such as 2027-03-01T18:00Z');
  process.exit(2);
}
const events = await read(file);
for (const moment of moments) {
  const [players, site] = [new Map(), []];
  for (const event of events.filter(({ time }) => time <= moment)) {
    if (event.playerId && !players.has(event.playerId)) players.set(event.playerId, []);
    (players.get(event.playerId) ?? site).push(event);
  }
  console.log(JSON.stringify(Object.fromEntries(LISTS.map((list) => [list, listOf(list, players, site)]))));
}
