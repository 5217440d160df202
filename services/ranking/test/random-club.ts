import { LIST_CHOICE } from '@chessdrills/contracts/spellings';
import { DISTANCES, LISTS } from '@chessdrills/drills';
import fc from 'fast-check';
import { expectedList } from '../../../test/support/expected-lists';
import { History } from './histories';

const lists = fc.constantFrom('both', 'both', 'normal', 'blitz');
const mostly = fc.constantFrom(true, true, true, false);
// Few values, so that ties are common.
const answer = fc.record({ lists, millis: fc.constantFrom(1_000, 6_000), error: fc.constantFrom(0, 0, 1, 5) });
export const rules = fc.record({
  penaltyMillis: fc.constantFrom(1_000, 5_000, 30_000),
  minAnswers: fc.integer({ min: 1, max: 3 }),
  maxMeanError: fc.constantFrom(1, 3, 5),
});

function answered(club, player, all) {
  for (const given of all)
    club.tell(player, { ...given, outcome: 'answered', version: club.answer(player.username, given) });
}

function reset(club, player, [on, underRule]) {
  club.add('drill', player.username, 'recordReset', { lists: LIST_CHOICE.value(on), underRule });
  club.tell(player, { reset: on, beforeRule: !underRule });
}

/** Each kind of step: how often it comes, its random part, and what it writes. */
const STEPS = {
  answers: [10, fc.array(answer, { minLength: 1, maxLength: 4 }), answered],
  script: [2, lists, (club, player, lists) => answered(club, player, Array(30).fill({ lists, millis: 900, error: 0 }))],
  guesses: [
    4,
    fc.record({
      lists,
      distance: fc.constantFrom(...DISTANCES),
      points: fc.nat(2),
      times: fc.constantFrom(15, 30, 30),
    }),
    (club, player, { lists, times, ...facts }) => {
      for (let count = 0; count < times; count++) {
        const version = club.close(player.username, lists, 'result', facts);
        club.tell(player, {
          lists,
          table: `result${facts.distance}`,
          points: facts.points,
          outcome: 'answered',
          version,
        });
      }
    },
  ],
  reset: [2, fc.tuple(lists, mostly), reset],
  tryAgain: [
    5,
    fc.tuple(lists, answer, fc.boolean()),
    (club, player, [on, given, underRule]) => {
      for (let count = 0; count < 2; count++) {
        reset(club, player, [on, underRule]);
        answered(club, player, [given, given, given]);
      }
    },
  ],
  strike: [
    3,
    fc.tuple(fc.nat(9), fc.nat(9), mostly),
    (club, player, [back, length, includesGuesses]) => {
      const last = Math.max(
        1,
        (club.logs.drill.findLast(({ stream }) => stream === player.username)?.version ?? 1) - back,
      );
      const first = Math.max(1, last - length);
      const version = club.add('drill', player.username, 'answersStruck', {
        ranges: [{ first, last }],
        includesGuesses,
      });
      const named = player.told.filter(
        (told) => first <= told.version && told.version <= last && (includesGuesses || !told.table),
      );
      for (const told of named) told.struck++;
      club.strikes.push({ player, version, named });
    },
  ],
  undo: [
    2,
    fc.nat(),
    (club, _player, which) => {
      for (const { player, version, named } of club.strikes.splice(which % (club.strikes.length || 1), 1)) {
        club.add('drill', player.username, 'strikeUndone', { strikeVersion: version });
        for (const told of named) told.struck--;
      }
    },
  ],
  dismissal: [
    1,
    fc.constant(),
    (club, player) => {
      club.add('drill', player.username, 'flagDismissed');
      club.tell(player, { dismissed: true });
    },
  ],
  withholding: [2, fc.constant(), (club) => (club.withholdsSince ??= club.now)],
  wait: [3, fc.constantFrom(20, 20, 70), (club, _player, days) => (club.now += days * 86_400_000)],
  membership: [
    3,
    fc.constantFrom(0, 20, 30, 500, 1e11),
    (club, player, left) => {
      player.until = club.now + left;
      club.add(
        'billing',
        player.username,
        'membershipChanged',
        left ? { membership: { endTime: new Date(player.until) } } : {},
      );
    },
  ],
  suspension: [
    1,
    fc.boolean(),
    (club, player, on) =>
      club.add('account', player.username, 'suspensionChanged', { suspended: (player.suspended = on) }),
  ],
  listing: [
    1,
    fc.boolean(),
    (club, player, on) => club.add('drill', player.username, 'listingChanged', { unlisted: (player.unlisted = on) }),
  ],
  rules: [2, fc.tuple(fc.constantFrom(...LISTS), rules), (club, _player, change) => club.changeRules(...change)],
};

export const step = fc.oneof(
  ...Object.entries(STEPS).map(([kind, [weight, detail]]) => ({
    weight,
    arbitrary: fc.record({ kind: fc.constant(kind), player: fc.nat(3), detail }),
  })),
);

const monthOf = (time) => new Date(time).toISOString().slice(0, 7);

/** Writes random steps into the logs, and keeps what each player was told, from which the lists are expected. */
export class RandomClub extends History {
  /** A few steps before a new year, so that one falls on its first instant. */
  now = Date.parse('2027-01-01T00:00:00Z') - 100;
  months = [];
  strikes = [];

  constructor(ids, firstRules) {
    super();
    this.players = ids.map((id) => ({ username: this.member(id), told: [], until: Infinity }));
    for (const list of LISTS) this.changeRules(list, firstRules);
  }

  tell(player, entry) {
    player.told.push({ ...entry, at: this.now, struck: 0 });
  }

  take({ kind, player, detail }) {
    this.now += 10;
    STEPS[kind][2](this, this.players[player], detail);
    this.months = [...new Set([...this.months, monthOf(this.now)])];
  }

  expected(table, month, { withholds = this.withholdsSince !== undefined, beforeRule } = {}) {
    const { penaltyMillis, ...limits } =
      this.rules.findLast(({ time }) => !month || monthOf(time) <= month)[table] ?? {};
    const players = this.players
      .filter(({ until, suspended, unlisted }) => (month || until > this.now) && !suspended && !unlisted)
      .map((player) =>
        beforeRule === undefined ? player : { ...player, told: player.told.map((told) => ({ ...told, beforeRule })) },
      );
    return expectedList(players, table, { month, withholds, penaltySeconds: penaltyMillis / 1000, ...limits });
  }
}
