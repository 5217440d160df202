import { jest } from '@jest/globals';
import { receiveFile } from '../src/public-grpc/receive-file';

afterEach(() => jest.useRealTimers());

test('a sender that stalls is given up on after a minute', async () => {
  jest.useFakeTimers();
  async function* stalling() {
    yield { data: new Uint8Array(1) };
    await new Promise(() => undefined);
  }
  const outcome = receiveFile(stalling()).catch(({ reason }) => reason);
  await jest.advanceTimersByTimeAsync(60_000);
  expect(await outcome).toBe('UPLOAD_TOO_SLOW');
});
