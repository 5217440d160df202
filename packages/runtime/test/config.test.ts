import { readConfig } from '../src/config';
import { place } from '../src/placement';

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://user:secret@host/database'],
  ['PUBLIC_URL', 'drills.example.org'],
  ['PUBLIC_URL', 'https://example.org/drills'],
  ['KAFKA_BROKERS', 'kafka'],
  ['KURRENTDB_URL', 'http://host:2113'],
  ['TRUSTED_PROXIES', 'everyone'],
  ['SERVICE_CREDENTIAL', 'secret'],
  ['DRILL_ADDRESS', 'http://drill:50061'],
])('%s=%s is refused by name, without being repeated', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name}: (?!.*secret)`));
});

test('settings are read as people type them', () => {
  const typed = { PUBLIC_URL: 'https://Example.org/', KAFKA_BROKERS: 'a:9092, b:9092', DATABASE_URL: '' };
  const config = readConfig(typed);
  expect(config).toMatchObject({
    PUBLIC_URL: 'https://example.org',
    KAFKA_BROKERS: ['a:9092', 'b:9092'],
    HOST: '127.0.0.1',
  });
  expect(config.DATABASE_URL).toBeUndefined();
});

test('one process needs no settings, and has a credential of its own', () => {
  expect(place({}, []).credential).not.toBe(place({}, []).credential);
});

test('a service alone names all that it lacks', () => {
  const given = { ACCOUNT_ADDRESS: 'a:1', ANALYSIS_ADDRESS: 'a:1', RANKING_ADDRESS: 'a:1' };
  expect(() => place(given, [], ['billing'])).toThrow('also set SERVICE_CREDENTIAL, DRILL_ADDRESS, DATABASE_URL.');
  expect(() => place(given, [], ['gateway'])).toThrow('also set SERVICE_CREDENTIAL, BILLING_ADDRESS, DRILL_ADDRESS.');
  expect(() => place(given, [], ['drills'])).toThrow('not "drills"');
});
