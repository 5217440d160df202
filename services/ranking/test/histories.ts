import { AccountEvent } from '@chessdrills/contracts/account';
import { BillingEvent } from '@chessdrills/contracts/billing';
import { DrillEvent } from '@chessdrills/contracts/drill';
import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { DEFAULT_RULES, MIN_GUESSES } from '@chessdrills/drills';
import { randomUUID } from 'node:crypto';
import { Logs } from '../src/replay/logs';
import { Roster } from '../src/replay/roster';
import { termsFrom } from '../src/rules-log';

const PAYLOADS = { account: AccountEvent, billing: BillingEvent, drill: DrillEvent };

/** Three logs in memory, served in small pages. */
export class History {
  logs = { account: [], billing: [], drill: [] };
  rules = [{ time: 0, ...DEFAULT_RULES }];
  withholdsSince;
  now = 1_000;
  /** Set it to replay from checkpoints. */
  checkpoints;
  /** What analysis and ranking's own tables would say. */
  context;
  reads = 0;
  pageSize = 25;

  /** Appends an event, and returns its version. Every other version is left to a private event. */
  add(log, stream, $case, value = {}) {
    const previousVersion = this.logs[log].findLast((event) => event.stream === stream)?.version ?? 0;
    const payload = PAYLOADS[log].encode(PAYLOADS[log].fromPartial({ event: { $case, value } })).finish();
    const version = previousVersion + 2;
    this.logs[log].push({ stream, version, previousVersion, time: new Date(this.now), requestId: '', payload });
    return version;
  }

  member(id = randomUUID()) {
    this.add('account', id, 'accountCreated');
    this.add('billing', id, 'membershipChanged', { membership: {} });
    return id;
  }

  close(id, lists, drill, facts, rest = {}) {
    const closed = { lists: LIST_CHOICE.value(lists), outcome: 'OUTCOME_ANSWERED', millis: 1_000, ...rest };
    return this.add('drill', id, 'questionClosed', { ...closed, drill: { $case: drill, value: facts } });
  }

  answer(id, { lists = 'both', facts = { question: {} }, ...rest } = {}) {
    return this.close(id, lists, 'count', facts, rest);
  }

  changeRules(list, rules) {
    this.rules.push({ ...this.rules.at(-1), time: this.now, [list]: rules });
  }

  readEvents({ log, stream, cursor = '', afterVersion }) {
    this.reads++;
    const rest = stream
      ? this.logs[log].filter((event) => event.stream === stream && event.version > afterVersion)
      : this.logs[log].slice(Number(cursor), Number(cursor) + this.pageSize);
    const events = rest.slice(0, this.pageSize);
    const version = events.at(-1)?.version ?? afterVersion;
    return { events, version, cursor: String(Number(cursor) + events.length), more: events.length === this.pageSize };
  }

  termsAt = (moment, month) => {
    const rulesAt = (at) => ({ ...this.rules.findLast(({ time }) => time <= at), minGuesses: MIN_GUESSES });
    return termsFrom(rulesAt, this.withholdsSince)(moment, month);
  };

  reader() {
    return new Logs({ log: () => this }, async () => {});
  }

  async task(moment = this.now, month = undefined) {
    const { checkpoints, context, termsAt } = this;
    const logs = this.reader();
    return { logs, roster: await new Roster().catchUp(logs), checkpoints, context, moment, month, termsAt };
  }
}
