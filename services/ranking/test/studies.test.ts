import { DAY, Simulation } from './simulation';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);
const holding = (truth) => ({
  low: expect.toSatisfy((low) => low <= truth),
  high: expect.toSatisfy((high) => high >= truth),
});
expect.extend({ toSatisfy: (value, holds) => ({ pass: holds(value), message: () => `${value} is out of range` }) });

/** Runs a study on a simulation for each seed, and expects no finding in any. */
async function expectNothing(topic, simulate) {
  const found = [];
  for (const seed of SEEDS) {
    const simulation = new Simulation(seed);
    simulate(simulation);
    const { verdict, findings } = await simulation.study(topic);
    if (verdict !== 'nothing') found.push([seed, verdict, ...findings.map(({ sentence }) => sentence)]);
  }
  // Luck is allowed a finding now and then, which only a long run of seeds meets.
  expect(found.slice(Math.floor(0.03 * SEEDS.length))).toEqual([]);
}

test.each(['hardest', 'learning', 'unfair', 'resets', 'retention'])(
  '%s says so when there is too little data',
  async (topic) => {
    const club = new Simulation(1);
    club.rounds(25, club.players(3));
    const { verdict, figures } = await club.study(topic);
    expect([verdict, figures.filter(({ estimate }) => estimate)]).toEqual(['tooLittleData', []]);
  },
);

describe('what is hardest', () => {
  const weakOnPins = ({ ideas }, _question, { slips }) => (ideas.includes('pin') ? 0.5 : slips);

  test('is pins, where everyone is weak on them alone', async () => {
    const club = new Simulation(1);
    club.rounds(
      80,
      club.players(15, () => ({ slips: 0.1, chanceOfMiss: weakOnPins })),
    );
    const { findings, find } = await club.study('hardest');
    expect(findings.map(({ subject, group }) => [subject, group])).toEqual([['pin', 'all']]);
    expect(findings[0]).toMatchObject({ group: 'all', players: 15, estimate: holding(0.5) });
    expect(findings[0].sentence).toMatch(/^Count the square: players miss \d\d% of pins, against \d+% of the rest\.$/);
    expect(find({ subject: 'direct', group: 'all' }).estimate).toMatchObject(holding(0.1));
  });

  test('names nobody for a weakness that the careless and the careful share', async () => {
    const club = new Simulation(4);
    const chanceOfMiss = ({ ideas }, _question, { slips }) => (ideas.includes('pin') ? 3 * slips : slips);
    club.rounds(
      300,
      club.players(12, () => ({ chanceOfMiss })),
    );
    expect((await club.study('hardest')).findings).toMatchObject([{ subject: 'pin', group: 'all' }]);
  });

  test.each([
    [1, 1],
    [5, 12],
    [20, 60],
  ])('is pins for the %i of %i players who miss nothing else', async (weak, all) => {
    const club = new Simulation(5);
    club.rounds(
      100,
      club.players(all, (number) => ({ slips: 0, chanceOfMiss: number < weak ? weakOnPins : undefined })),
    );
    const named = (await club.study('hardest')).findings.filter(({ playerId }) => playerId);
    expect(named.map(({ subject }) => subject)).toEqual(Array(weak).fill('pin'));
  });

  test('is pins for the two members who are weak on them, and for nobody else', async () => {
    const club = new Simulation(2);
    const players = club.players(20, (number) => (number < 2 ? { chanceOfMiss: weakOnPins } : {}));
    club.rounds(150, players);
    const { findings } = await club.study('hardest');
    expect(findings.map(({ username, subject }) => [username, subject]).sort()).toEqual(
      players
        .slice(0, 2)
        .map(({ id }) => [id, 'pin'])
        .sort(),
    );
  });

  test('is nothing, though the careless meet more pins than the careful', () =>
    expectNothing('hardest', (club) => {
      const pins = club.questions.filter(({ squares }) => squares.some(({ ideas }) => ideas.includes('pin')));
      club.rounds(80, club.players(20), ({ slips }) => (slips > 0.1 ? club.pick(pins) : undefined));
    }));

  test('leaves out later answers, and those that a strike names at the moment', async () => {
    const club = new Simulation(3);
    const players = club.players(6);
    club.rounds(20, players);
    const squares = async (moment) => {
      const { figures } = await club.study('hardest', moment);
      return figures.reduce((sum, { group, count }) => sum + (group === 'all' ? count : 0), 0);
    };
    const before = club.now;
    club.rounds(10, players);
    club.add('drill', players[0].id, 'answersStruck', { ranges: [{ first: 1, last: 60 }] });
    expect([await squares(before), await squares(club.now)]).toEqual([6 * 20 * 3, 5 * 30 * 3]);
  });
});

describe('players', () => {
  /** Harder questions are missed more often, as the ratings suppose. */
  const bySkill =
    (skill) =>
    (_square, { difficulty }, player) =>
      1 - (1 + 10 ** ((difficulty - skill(player)) / 400)) ** (-1 / 3);

  test('who halve their slips and quicken by a fifth are seen to, in their own cohort alone', async () => {
    const club = new Simulation(1);
    const hasLearnt = ({ answers }) => answers >= 50;
    const chanceOfMiss = (_square, _question, player) => (hasLearnt(player) ? 0.1 : 0.2);
    club.rounds(
      200,
      club.players(20, () => ({ chanceOfMiss, pace: (player) => (hasLearnt(player) ? 0.8 : 1) })),
    );
    club.now += 31 * DAY;
    club.rounds(200, club.players(20));
    const { findings, find } = await club.study('learning');
    const at = (measure, group) => find({ measure, group, subject: '101-200' }).estimate;
    expect(at('missChange', '2027-01')).toMatchObject(holding(0.8 ** 3 - 0.9 ** 3));
    expect(at('timeChange', '2027-01')).toMatchObject(holding(-0.2));
    expect([at('missChange', '2027-02'), at('timeChange', '2027-02')]).toMatchObject([holding(0), holding(0)]);
    expect(findings.map(({ measure }) => measure).sort()).toEqual(['missChange', 'timeChange']);
    expect(findings.filter(({ group }) => group === '2027-02')).toEqual([]);
  });

  test('who improve are seen to, though practice keeps their misses level', async () => {
    const club = new Simulation(2);
    const players = club.players(25, () => ({ chanceOfMiss: bySkill(({ answers }) => 1_000 + 2 * answers) }));
    club.rounds(200, players, (player) => club.aimedAt(player));
    expect((await club.study('learning')).findings).toMatchObject([{ measure: 'missChange', group: 'all' }]);
  });

  test('do not improve because the weak and the slow leave', () =>
    expectNothing('learning', (club) => {
      const leaves = (_number, { slips, millis }) => ({
        leavesAfter: slips > 0.12 ? 25 : millis > 15_000 ? 60 : Infinity,
      });
      club.rounds(150, club.players(40, leaves));
    }));

  test('do not improve because practice finds their level', () =>
    expectNothing('learning', (club) => {
      const players = club.players(30, (number) => ({ chanceOfMiss: bySkill(() => 700 + 15 * number) }));
      club.rounds(120, players, (player) => club.aimedAt(player));
    }));
});

describe('mistakes in real games', () => {
  /** Each player has games before any training, and after 30 answers and 210. */
  function withGames(club, count, change) {
    const players = club.players(count);
    for (const [stage, answers] of [0, 30, 180].entries()) {
      club.rounds(answers, players);
      club.now += 2 * DAY;
      for (const { id, slips } of [...players, ...players, ...players, ...players]) {
        const chance = 0.06 + slips / 4 + change * stage;
        const mistakes = Array.from({ length: 80 }).filter(() => club.random() < chance).length;
        club.games.push({
          playerId: id,
          playTime: new Date(club.now - DAY),
          addTime: new Date(club.now - DAY),
          moves: 80,
          mistakes,
        });
      }
    }
    return club;
  }

  test('that fall with training are called an association, and name nobody', async () => {
    const { findings, figures, find } = await withGames(new Simulation(1), 12, -0.025).study('learning');
    expect(findings).toMatchObject([{ subject: 'withinPlayers', count: 140, players: 10 }]);
    expect(findings[0].sentence).toMatch(/fewer mistakes per 100 moves\. That is an association/);
    expect(find({ subject: 'under1000' }).estimate.high).toBeLessThan(find({ subject: 'none' }).estimate.low);
    expect(figures.filter(({ playerId }) => playerId)).toEqual([]);
  });

  test('are hidden, with their number, in a group of nine', async () => {
    const { figures } = await withGames(new Simulation(1), 9, -0.025).study('learning');
    const games = figures.filter(({ measure }) => measure.startsWith('game'));
    expect(games.map(({ count, players, estimate }) => [count, players, estimate])).toEqual(
      Array(6).fill([0, 0, undefined]),
    );
  });

  test('do not change until ten players have new games, or two moments would give one away', async () => {
    const club = withGames(new Simulation(1), 12, -0.025);
    const games = async () =>
      (await club.study('learning')).figures.filter(({ measure }) => measure.startsWith('game'));
    const before = await games();
    const add = ({ id }) => {
      club.games.push({
        playerId: id,
        playTime: new Date(0),
        addTime: new Date((club.now += DAY)),
        moves: 40,
        mistakes: 20,
      });
    };
    club.players(9).forEach(add);
    expect(await games()).toEqual(before);
    club.players(1).forEach(add);
    expect((await games())[0]).toMatchObject({ subject: 'none', players: 20 });
  });

  test('that stay level give no finding', () => expectNothing('learning', (club) => withGames(club, 12, 0)));
});

describe('an unfair question', () => {
  test('is the one that is mis-keyed, with what the strong players said', async () => {
    const club = new Simulation(1, 100);
    const [misKeyed] = club.questions;
    const sees = (square, question) => square.white + Number(question === misKeyed && square.square === 'b2');
    club.rounds(
      150,
      club.players(24, () => ({ sees })),
    );
    const { findings } = await club.study('unfair');
    expect(findings).toMatchObject([
      { drill: 'count', question: { fen: misKeyed.fen, square: 'b2', right: '2|1', given: '3|1' } },
    ]);
    expect(findings[0].count).toBeLessThanOrEqual(12);
  });

  test('is found among others of a kind that strong players meet nowhere else', async () => {
    const club = new Simulation(3);
    const rare = club.questions.splice(0, 1).flatMap(({ squares, ...question }) =>
      ['a', 'b', 'c'].map((name) => ({
        ...question,
        fen: `${name} w - - 0 1`,
        squares: [{ ...squares[0], ideas: ['behindKing'] }],
      })),
    );
    const players = club.players(20);
    club.rounds(40, players);
    for (const question of rare)
      for (const player of players) club.play({ ...player, slips: 0, sees: () => 5 }, question);
    expect((await club.study('unfair')).findings.map(({ question }) => question.fen[0])).toEqual(['a', 'b', 'c']);
  });

  test('is not one that only the weak fall for, one that a player repeats, or a private one', async () => {
    const club = new Simulation(2, 100);
    const [forTheWeak, repeated, own] = club.questions.splice(0, 3);
    const players = club.players(20, (number) => ({ slips: number < 10 ? 0.01 : 0.3 }));
    club.rounds(60, players);
    const fallen = (player) => ({ ...player, slips: 0, sees: ({ white }) => white + 1 });
    for (const [number, player] of players.entries()) {
      club.play(number < 10 ? player : fallen(player), forTheWeak);
      club.play(fallen(player), own, { isPrivate: true });
      club.play(fallen(players[0]), repeated);
    }
    expect(await club.study('unfair')).toMatchObject({ verdict: 'nothing' });
  });

  test('is not found where there is none, though one idea is hard for all', () =>
    expectNothing('unfair', (club) => {
      club.questions.length = 60;
      const chanceOfMiss = ({ ideas }, _question, { slips }) => (ideas.includes('discovery') ? 0.6 : slips);
      club.rounds(
        100,
        club.players(24, () => ({ chanceOfMiss })),
      );
    }));
});

describe('resets', () => {
  test('buy a serial resetter the lead that they stopped at, and places', async () => {
    const club = new Simulation(1);
    const players = club.players(10, (number) => ({ slips: 0.1, millis: number ? 8_000 : 10_000 }));
    club.rounds(100, players.slice(1));
    const [resetter] = players;
    const tries = [];
    while (tries.length < 4 || tries.at(-1) > 15) {
      club.reset(resetter);
      tries.push(Array.from({ length: 30 }, () => club.play(resetter)).reduce((sum, cost) => sum + cost) / 30);
    }
    const whole = tries.reduce((sum, cost) => sum + cost) / tries.length;
    const { findings } = await club.study('resets');
    expect(findings.map(({ username, subject }) => [username, subject])).toEqual([
      [resetter.id, 'normal'],
      [resetter.id, 'blitz'],
    ]);
    expect(findings[0]).toMatchObject({
      count: 30 * tries.length,
      estimate: { value: expect.closeTo(1 - tries.at(-1) / whole, 9) },
      resets: { resets: tries.length - 1, efficiencyWithout: expect.closeTo(whole, 9), rank: 1 },
    });
    expect(findings[0].resets.rankWithout).toBeGreaterThan(2);
  });

  test('are still shown of a member who has just made one', async () => {
    const club = new Simulation(1);
    const [player] = club.players(1);
    club.rounds(20, [player]);
    club.reset(player);
    const { resets, estimate } = (await club.study('resets')).find({ playerId: player.id });
    expect([resets.resets, resets.efficiency, estimate]).toEqual([1, undefined, undefined]);
  });

  test('that are made once, whatever the score, buy nothing', () =>
    expectNothing('resets', (club) => {
      const players = club.players(15);
      club.rounds(40, players);
      for (const player of players) club.reset(player);
      club.rounds(40, players);
    }));
});

describe('coming back', () => {
  /** Everyone signs up on one day. The first half play a sitting, and `comesBack` gives the chance of each later day. */
  function arrive(club, comesBack) {
    const players = club.players(120, (number) => ({ isKeen: number < 60 }));
    club.rounds(
      10,
      players.filter(({ isKeen }) => isKeen),
    );
    const start = club.now;
    for (const day of [1, 8, 45]) {
      club.now = start + day * DAY;
      club.rounds(
        1,
        players.filter((player) => club.random() < comesBack(player)),
      );
    }
    club.now = start + 61 * DAY;
    return players;
  }

  test('is commoner after a full first sitting, where that is planted', async () => {
    const club = new Simulation(2);
    arrive(club, ({ isKeen }) => (isKeen ? 0.7 : 0.2));
    const { findings } = await club.study('retention');
    expect(findings).toMatchObject(
      ['day', 'week', 'month'].map((subject) => ({ subject, group: 'fullSitting', count: 60, estimate: holding(0.7) })),
    );
    // The month is not over for anyone yet, which is not the same as nobody coming back.
    const early = await club.study('retention', club.now - 30 * DAY);
    expect(early.find({ subject: 'month', group: 'all' })).toMatchObject({ count: 0, estimate: undefined });
  });

  test('is alike in all groups, where nothing is planted', () =>
    expectNothing('retention', (club) => arrive(club, () => 0.4)));

  test('visits are held against the accounts of the same days', async () => {
    const club = new Simulation(1);
    club.players(30);
    club.now += 5 * DAY;
    club.visits = [{ day: '2027-01-09', visits: 400 }];
    const [payer] = club.players(4);
    club.add('billing', payer.id, 'membershipChanged', { membership: { plan: 'PLAN_YEARLY' } });
    for (let count = 0; count < 16; count++) club.add('account', crypto.randomUUID(), 'accountCreated');
    const { find } = await club.study('retention', club.now + DAY);
    const share = (measure, subject) => find({ measure, subject, group: 'all' }).estimate.value;
    expect([share('conversion', 'signedUp'), share('conversion', 'joined')]).toEqual([20 / 400, 4 / 400]);
    expect([share('step', 'joined'), share('step', 'paid')]).toEqual([34 / 50, 1 / 50]);

    club.visits[0].visits = 12;
    const undercounted = await club.study('retention', club.now + DAY);
    expect(undercounted.find({ measure: 'conversion', subject: 'signedUp' }).estimate).toBeUndefined();
  });
});
