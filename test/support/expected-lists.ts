const PENALTY = { normal: 30, blitz: 5 };

/**
 * Works out a list from what the players were told, sharing no code with the product.
 * Each player's `told` holds their verdicts and `{ reset }` marks, in order.
 */
export function expectedList(players, list) {
  const isOn = (lists) => lists === 'both' || lists === list;
  const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
  return players
    .map(({ username, told }) => {
      const sinceReset = told.slice(told.findLastIndex(({ reset }) => isOn(reset)) + 1);
      const scored = sinceReset.filter(
        ({ lists, outcome }) => isOn(lists) && ['answered', 'timedOut'].includes(outcome),
      );
      const meanError = mean(scored.map(({ error }) => error));
      const efficiency = mean(scored.map(({ millis }) => millis / 1000)) + meanError * PENALTY[list];
      return { username, answers: scored.length, meanError, efficiency };
    })
    .filter(({ answers, meanError }) => answers >= 30 && meanError <= 3)
    .sort((a, b) => a.efficiency - b.efficiency)
    .map(({ username, answers, efficiency }, index) => ({
      rank: index + 1,
      username,
      answers,
      efficiency: expect.closeTo(efficiency, 9),
    }));
}
