import type { Credentials } from '@chessdrills/contracts/account';
import { invalid, notSignedIn, Refusal, type ServiceContext } from '@chessdrills/runtime';
import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import { nameError, passwordError, normaliseName, normalisePassword } from '../domain/credentials';
import { isReservedName } from '../domain/reserved-names';
import { accountById, accountByName } from '../records/accounts';
import { countAttempt, passwordLimits, signInLimits, signUpLimits, uncountAttempt } from '../records/attempts';
import type { AccountRow } from '../schema';
import { simulated } from './refusals';

const Email = z.email().max(254);

export function validName(typed = ''): string {
  const name = normaliseName(typed);
  const fault = nameError(name);
  if (fault) throw invalid('INVALID_NAME', fault);
  return name;
}

export function validPassword(typed = ''): string {
  const password = normalisePassword(typed);
  const fault = passwordError(password);
  if (fault) throw invalid('INVALID_PASSWORD', fault);
  return password;
}

export function validEmail(typed: string): string {
  const { data } = Email.safeParse(typed.trim());
  if (!data) throw invalid('INVALID_EMAIL', 'That does not look like an e-mail address.');
  return data;
}

/** Checks, counts and hashes what a new account is made of. */
export async function newCredentials(
  { db, clock, config }: ServiceContext,
  typed: Credentials | undefined,
  address: string,
  { isFirstOperator = false } = {},
) {
  const [username, password] = [validName(typed?.username), validPassword(typed?.password)];
  if (!isFirstOperator && isReservedName(username)) {
    throw invalid('INVALID_NAME', 'That name could be mistaken for the site’s staff. Choose another.');
  }
  await countAttempt(db, signUpLimits(address, config.SIGN_UPS_PER_HOUR), clock());
  // The library's default is argon2id, at the cost that OWASP advises.
  return { username, passwordHash: await hash(password) };
}

export function wrongCredentials(): Refusal {
  return new Refusal('UNAUTHENTICATED', 'WRONG_CREDENTIALS', 'That name and password do not match.');
}

/** Undefined if they do not match. Names are public on the lists, so it does no harm that an unknown one fails sooner. */
export async function matchPassword(
  { db, clock, rates }: ServiceContext,
  { username, password }: Credentials,
  address: string,
) {
  const limits = signInLimits(username, address);
  await countAttempt(db, limits, clock());
  const account = nameError(normaliseName(username)) ? undefined : await accountByName(db, username);
  if (!account?.passwordHash || !(await verify(account.passwordHash, normalisePassword(password)))) return undefined;
  // Past the rate, a right password counts as a wrong one, so that the limits on those stop the hashing too.
  await rates.spend('passwords', account.id);
  await uncountAttempt(db, limits);
  return account;
}

export async function byPassword(
  context: ServiceContext,
  credentials: Credentials,
  address: string,
): Promise<AccountRow> {
  const account = await matchPassword(context, credentials, address);
  if (!account) throw wrongCredentials();
  return account;
}

function wrongPassword(): Refusal {
  return new Refusal('PERMISSION_DENIED', 'WRONG_PASSWORD', 'That is not your current password.');
}

/** Asks a signed-in person for their password again. It is slow, so it comes before the transaction. */
export async function provePassword(
  { db, clock, rates }: ServiceContext,
  id: string,
  typed: string,
): Promise<AccountRow> {
  const account = await accountById(db, id);
  if (!account) throw notSignedIn();
  if (!account.passwordHash) throw simulated();
  const limits = passwordLimits(id);
  await countAttempt(db, limits, clock());
  if (!(await verify(account.passwordHash, normalisePassword(typed)))) throw wrongPassword();
  await rates.spend('passwords', id);
  await uncountAttempt(db, limits);
  return account;
}

/** The locked account, unless it was deleted or given another password since the proof. */
export function stillProven(proven: AccountRow, locked: AccountRow | undefined): AccountRow {
  if (!locked) throw notSignedIn();
  if (locked.passwordHash !== proven.passwordHash) throw wrongPassword();
  return locked;
}
