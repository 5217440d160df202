import { notSignedIn, Refusal, unavailable } from '@chessdrills/runtime';
import { Callers } from '../src/demo/callers';

function callers() {
  let issued = 0;
  const account = {
    createSimulatedPlayerLink: async () => ({ link: { token: 'link' } }),
    signIn: async () => ({ account: { id: 'id' } }),
    exchangeSession: async () => ({ token: `token ${++issued}` }),
  };
  return new Callers({ account });
}

test('a simulated player outlasts an expired token and a missed deadline', async () => {
  const failures = { 'token 1': notSignedIn(), 'token 2': unavailable() };
  const send = async ({ token }) => (failures[token] ? Promise.reject(failures[token]) : 'done');
  expect(await callers().as('Sim Luft', send)).toBe('done');
});

test('a full disk ends the demo', async () => {
  const refusal = new Refusal('UNAVAILABLE', 'DISK_FULL', 'The disk is full.');
  let tries = 0;
  await expect(callers().as('Sim Luft', () => (tries++, Promise.reject(refusal)))).rejects.toBe(refusal);
  expect(tries).toBe(1);
});
