// The rules of the readiness checks: from facts to a state and a sentence.
import type { CheckName, CheckState } from '@chessdrills/contracts/http/readiness';
import { DAY_MILLIS, formatBytes, isLoopback } from '@chessdrills/runtime';

export interface Verdict {
  state: CheckState;
  summary: string;
}
export interface Check extends Verdict {
  name: CheckName;
}

const ready = (summary: string): Verdict => ({ state: 'ready', summary });
const attention = (summary: string): Verdict => ({ state: 'attention', summary });
export const urgent = (summary: string): Verdict => ({ state: 'urgent', summary });

const HOUR = 3_600_000;
const GB = 2 ** 30;
const FLAG_PATIENCE = 3 * DAY_MILLIS;

const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

function lasting(millis: number): string {
  if (millis >= 2 * DAY_MILLIS) return counted(Math.floor(millis / DAY_MILLIS), 'day');
  return millis >= HOUR ? counted(Math.floor(millis / HOUR), 'hour') : counted(Math.ceil(millis / 60_000), 'minute');
}

export function judgeServices(down: string[]): Verdict {
  if (down.length === 0) return ready('Every service answers.');
  return urgent(`Not answering, or unable to save: ${listed(down)}. The server’s log gives the cause.`);
}

/** `proxyKnown` is left out where the gateway has its own settings. */
export function judgeAddress({ url, proxyKnown }: { url?: string; proxyKnown?: boolean }): Verdict {
  if (!url)
    return attention('The site has no public address. Set PUBLIC_URL, which mail, payments and shared links need.');
  if (isLoopback(url)) return attention(`Only this machine can reach ${url}. Set PUBLIC_URL to the public address.`);
  if (!url.startsWith('https:')) return attention(`${url} is not HTTPS, so passwords travel unencrypted.`);
  if (proxyKnown !== false) return ready(`The site is at ${url}.`);
  return attention('Set TRUSTED_PROXIES to the proxy’s address, or all visitors share one limit on attempts.');
}

export function judgeMail(facts: { from?: string; failing: number; reachableOperators: number }): Verdict {
  const { from, failing, reachableOperators } = facts;
  if (!from)
    return attention(
      'No mail is sent, so nobody can reset a password by mail and no alert reaches you. Set SMTP_URL and MAIL_FROM.',
    );
  if (failing > 0) return urgent(`${counted(failing, 'message')} could not be sent. Send a test message to see why.`);
  if (reachableOperators > 0)
    return ready(`Mail is sent from ${from}. Alerts go to ${counted(reachableOperators, 'operator')}.`);
  return attention('No operator has a confirmed e-mail address, so no alert reaches you. Add yours in your settings.');
}

export function judgePolicies({ missing, selling }: { missing: string[]; selling: boolean }): Verdict {
  if (missing.length === 0) return ready('The terms, privacy, refunds and contact pages are published.');
  const pages = `Not yet published: the ${listed(missing)} ${missing.length === 1 ? 'page' : 'pages'}.`;
  return selling ? urgent(`${pages} The site is taking payments without them.`) : attention(pages);
}

export function judgePayments(facts: {
  mode: 'free' | 'stripe' | 'grants';
  testMode: boolean;
  faults: string[];
  otherConcerns: number;
}): Verdict {
  const { mode, testMode, faults, otherConcerns } = facts;
  if (faults.length > 0) return urgent(faults.join(' '));
  if (otherConcerns > 0)
    return attention(`${counted(otherConcerns, 'matter waits', 'matters wait')} for you under Billing.`);
  if (mode === 'free') return ready('Membership is free.');
  if (mode === 'grants') return ready('Operators grant membership.');
  return testMode
    ? attention('Stripe has a test key, so no real money moves.')
    : ready('Membership is sold through Stripe.');
}

interface BackupFacts {
  folder: string;
  everyMillis: number;
  failure?: string;
  age?: number;
  uptime: number;
  /** Backups in the folder that are not the site's to delete. */
  others?: number;
}

export function judgeBackup(facts?: BackupFacts): Verdict {
  if (!facts) return attention('Scheduled backups are off. See BACKUP_DIR, BACKUP_EVERY_HOURS and BACKUP_KEEP.');
  const { folder, everyMillis, failure, age, uptime, others } = facts;
  const last = age === undefined ? 'There is no backup yet.' : `The last backup is ${lasting(age)} old.`;
  if (failure) return urgent(`A backup failed: ${failure.replace(/\.?$/, '.')} ${last}`);
  if (age !== undefined && age < everyMillis + 2 * HOUR) {
    const left = others ? ` It also holds ${counted(others, 'backup')} that only you can delete.` : '';
    return ready(`${last} Keep a copy of ${folder} on another machine.${left}`);
  }
  // A site that was stopped has not had its chance yet.
  return uptime < 2 * HOUR ? attention(`${last} One begins within ten minutes of a start.`) : urgent(last);
}

/** Judges the fullest of the disks that this process can see. */
export function judgeDisk(disks: { folder: string; free: number; total: number }[], embedded: boolean): Verdict {
  const [disk] = disks.filter(({ total }) => total < Infinity).sort((a, b) => a.free - b.free);
  const unseen = embedded ? '' : ' PostgreSQL’s own disk is not measured.';
  if (!disk) return attention(`No disk is measured from here.${unseen}`);
  const summary = `${formatBytes(disk.free)} of ${formatBytes(disk.total)} is free for ${disk.folder}.`;
  if (disk.free < GB / 2) return urgent(`${summary} Make room, or backups and then play will stop.`);
  return (disk.free < 2 * GB ? attention : ready)(summary + unseen);
}

export function judgeEngine(name?: string): Verdict {
  if (name) return ready(`${name} answers.`);
  return urgent('The chess engine does not answer, so no game is reviewed. The server’s log gives the cause.');
}

export function judgePositions({ published, ranked }: { published: number; ranked: number }): Verdict {
  if (published === 0) return urgent('Practice has no positions: publish a library.');
  return ranked === 0
    ? urgent('Ranked play has no positions: mark a library as ranked.')
    : ready('Practice and ranked play have positions.');
}

export function judgeParked(count: number): Verdict {
  if (count === 0) return ready('No stream is parked.');
  return urgent(
    `${counted(count, 'stream is', 'streams are')} parked, so a player’s results stand still. Mend the cause, then retry.`,
  );
}

export function judgeFlags({ count, longestWait }: { count: number; longestWait: number }): Verdict {
  if (count === 0) return ready('No flagged record waits.');
  const summary = `${counted(count, 'flagged record is', 'flagged records are')} withheld from the lists until you look.`;
  return longestWait < FLAG_PATIENCE
    ? attention(summary)
    : urgent(`${summary} The longest wait is ${lasting(longestWait)}.`);
}

export function judgeReports(count: number): Verdict {
  if (count === 0) return ready('No report waits.');
  return attention(`${counted(count, 'report of a bad question waits', 'reports of bad questions wait')} for you.`);
}
