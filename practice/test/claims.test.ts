import fc from 'fast-check';
import { handedOver, withRest } from '@chessdrills/ui/practice-data/claims';

const [ANN, BOB] = [
  { id: 'a', username: 'Ann' },
  { id: 'b', username: 'Bob' },
];
const holding = (lastResult, repertoireIds = [], uploadedThrough = 0) => ({
  lastResult,
  repertoireIds,
  uploadedThrough,
});

test('however accounts take turns, each result and repertoire is claimed once, by the first to hold it', () => {
  const turns = fc.array(fc.record({ owner: fc.constantFrom(ANN, BOB), results: fc.nat(3), studies: fc.boolean() }));
  fc.assert(
    fc.property(turns, (played) => {
      let claims = [];
      const [results, repertoires] = [[], {}];
      for (const [turn, { owner, results: count, studies }] of played.entries()) {
        results.push(...Array(count).fill(owner.id));
        if (studies) repertoires[`r${turn}`] = owner.id;
        claims = withRest(claims, owner, holding(results.length, Object.keys(repertoires)));
      }
      expect(claims.flatMap(({ owner, after, through }) => Array(through - after).fill(owner.id))).toEqual(results);
      const claimed = claims.flatMap((claim) => Object.keys(claim.repertoires).map((id) => [id, claim.owner.id]));
      expect(claimed).toEqual(Object.entries(repertoires));
    }),
    { seed: 1 },
  );
});

test('an account is known by its id, and not by a name that has changed hands', () => {
  const claims = withRest([], ANN, holding(2));
  expect(withRest(claims, { id: 'a', username: 'Anna' }, holding(3))).toMatchObject([{ after: 0, through: 3 }]);
  expect(withRest(claims, { id: 'c', username: 'Ann' }, holding(3))).toHaveLength(2);
});

test('a registration from version 0.1 keeps what it had uploaded, and gains its id', () => {
  const claims = withRest([], { username: 'Ann' }, holding(9, [], 7));
  expect(withRest(claims, ANN, holding(9, [], 7))).toMatchObject([{ owner: ANN, through: 9, uploadedThrough: 7 }]);
});

test('what is handed over is all waiting again', () => {
  const [claim] = withRest([], ANN, holding(5, ['r'], 5));
  expect(handedOver([{ ...claim, repertoires: { r: 'sent' } }], ANN, BOB)).toMatchObject([
    { owner: BOB, uploadedThrough: 0, through: 5, repertoires: { r: null } },
  ]);
});
