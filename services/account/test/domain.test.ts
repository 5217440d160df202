import fc from 'fast-check';
import { deviceOf } from '../src/domain/device';
import { retryMillis } from '../src/domain/mail';
import { isReservedName } from '../src/domain/reserved-names';
import { removesLastOperator, ROLES, normaliseRoles } from '../src/domain/roles';
import { greetingName, isRecipientRefused, withoutAddresses } from '../src/domain/smtp';

const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)';

test.each([
  ['Firefox on Linux', 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0'],
  ['Edge on Windows', `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${WEBKIT} Chrome/140.0 Safari/537.36 Edg/140.0`],
  ['Chrome on Android', `Mozilla/5.0 (Linux; Android 10; K) ${WEBKIT} Chrome/140.0 Mobile Safari/537.36`],
  ['Chrome on iPhone', `Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) ${WEBKIT} CriOS/140.0 Safari/604.1`],
  ['Safari on macOS', `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/18.0 Safari/605.1.15`],
  ['Unknown device', '<b>curl</b>/8.5.0'],
])('a User-Agent reads as %s', (device, userAgent) => expect(deviceOf(userAgent)).toBe(device));

test('a change is refused exactly when it would leave a site without an operator who can act', () => {
  const permissions = fc.record({ roles: fc.subarray([...ROLES]).map(normaliseRoles), suspended: fc.boolean() });
  const isRun = (all) => all.some((one) => one && !one.suspended && one.roles.includes('operator'));
  fc.assert(
    fc.property(
      permissions,
      fc.option(permissions),
      fc.array(permissions, { maxLength: 3 }),
      (before, after, others) => {
        expect(removesLastOperator(before, after, others)).toBe(
          isRun([before, ...others]) && !isRun([after, ...others]),
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('the wait before another try at a mail doubles, up to a quarter of an hour', () => {
  expect([1, 2, 3, 7, 2_000].map((tries) => retryMillis(tries) / 1_000)).toEqual([15, 30, 60, 900, 900]);
});

// prettier-ignore
test.each([
  'Admin', 'ADMIN', 'Ádmín', 'Аdmіn', 'ΑDΜΙΝ', 'ａｄｍｉｎ', '𝐀𝐝𝐦𝐢𝐧', 'AdmIn', 'Adm1n', 'adrnin', '@dmin', 'a.d.m.i.n', '[Admin]', 'admin_01',
  '0perator 2', '♛ Moderator ♛', 'The Site Admin', 'ChessDrills', 'Chess Drills Support', 'a deleted account',
])('the name %s is reserved', (name) => expect(isReservedName(name)).toBe(true));

test.each(['Badminton', 'Smooth Operator', 'Beetroot', 'Modest', 'Stafford', 'The A Team', '1234', 'Админов', '棋士'])(
  'the name %s is free',
  (name) => expect(isReservedName(name)).toBe(false),
);

test.each([
  ['https://drills.example.org', 'drills.example.org'],
  ['http://localhost:3000', 'example.net'],
  ['http://192.0.2.1', 'example.net'],
  ['http://[::1]', 'example.net'],
])('a site at %s greets a mail server as %s', (url, name) =>
  expect(greetingName(url, 'drills@example.net')).toBe(name),
);

test.each([
  [true, '550 5.1.1 <ada@example.org>: Recipient address rejected: User unknown'],
  [true, '550-5.2.1 The email account that you tried to reach is disabled'],
  [true, '550 No such user: author@example.org'],
  [false, '554 5.7.1 <ada@example.org>: Relay access denied'],
  [false, '530 Authentication required'],
  [false, '550 relay not permitted'],
  [false, '504 5.5.2 <host>: Helo command rejected: need fully-qualified hostname'],
  [false, '553 5.1.8 Domain of sender does not exist'],
  [false, '550 5.1.1 <drills@example.org>: Sender address rejected: User unknown'],
  [false, '450 4.1.1 Try later'],
])('a mail is given up (%s) at "%s"', (isGivenUp, response) => {
  expect(isRecipientRefused({ command: 'RCPT TO', response })).toBe(isGivenUp);
});

test('a cause is logged without the address that it quotes', () => {
  expect(withoutAddresses("554 <o'hara+x@example.org>: Relay access denied")).toBe(
    '554 <address>: Relay access denied',
  );
});
