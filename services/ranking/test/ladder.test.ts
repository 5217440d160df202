import fc from 'fast-check';
import { Ladder } from '../src/domain/ladder';
import { byRank, sortKey } from '../src/domain/standings';

const RULES = { scoredBy: 'points' };

// Few values, so that ties are common and players share their prefixes.
const prefix = fc.constantFrom('0000', '0a00', '9fff', 'a000', 'c123', 'ffff');
const score = fc.record({ points: fc.nat(4), answers: fc.constantFrom(1, 2, 4), reachedAt: fc.nat(2) });
const player = fc.record({ suffix: fc.nat(9), score, until: fc.option(fc.nat(40), { nil: undefined }) });
const group = fc.uniqueArray(player, { selector: ({ suffix }) => suffix, size: 'max', maxLength: 10 });
const steps = fc.array(fc.record({ prefix, group, asking: fc.tuple(prefix, player) }), { maxLength: 40, size: 'max' });

const contender = (prefix, { suffix, ...rest }) => ({ playerId: `${prefix}${suffix}`, ...rest });
const rung = ({ playerId, score, until }) => ({ playerId, key: sortKey(score, RULES), ...score, until });

test('over any changes and lapses, a ladder counts as a plain comparison with everyone would', () =>
  fc.assert(
    fc.property(steps, fc.integer({ min: 1, max: 8 }), (steps, mostInBlock) => {
      const ladder = new Ladder(mostInBlock);
      let listed = [];
      for (const [now, { prefix, group, asking }] of steps.entries()) {
        const added = group.map((player) => contender(prefix, player));
        ladder.replace([prefix], added.map(rung));
        ladder.lapse(now);
        listed = [...listed.filter(({ playerId }) => !playerId.startsWith(prefix)), ...added].filter(
          ({ until = Infinity }) => until > now,
        );

        const askers = [contender(...asking), ...listed];
        const others = ({ playerId }) => listed.filter((other) => other.playerId !== playerId);
        expect([ladder.size, ladder.has(askers[0].playerId), askers.map((own) => ladder.ahead(rung(own)))]).toEqual([
          listed.length,
          others(askers[0]).length < listed.length,
          askers.map((own) => others(own).filter((other) => byRank(RULES)(other, own) < 0).length),
        ]);
      }
    }),
    { seed: 1851, numRuns: 100 },
  ));
