import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Toast } from './toast';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a message goes five seconds after the latest one', () => {
  const toast = new Toast();
  toast.confirm('Saved.');
  jest.advanceTimersByTime(4_000);
  toast.warn('Not sent.');
  jest.advanceTimersByTime(4_999);
  expect(toast.message()).toEqual({ warning: 'Not sent.' });
  jest.advanceTimersByTime(1);
  expect(toast.message()).toEqual({});
});

test('a success with nothing to say keeps a confirmation, and takes a warning away', () => {
  const toast = new Toast();
  toast.confirm('Saved.');
  toast.confirm(undefined);
  expect(toast.message()).toEqual({ confirmation: 'Saved.' });
  toast.warn('Not sent.');
  toast.confirm(undefined);
  expect(toast.message()).toEqual({});
});
