export type MailKind = 'confirm-email' | 'reset-password' | 'password-changed' | 'email-changed' | 'renamed';

export const mail = (subject: string, ...paragraphs: string[]) => ({ subject, text: `${paragraphs.join('\n\n')}\n` });

/** Plain text, with the name in the body only. `url` is the mail's one-time link, or else the site. */
export function composeMail(kind: MailKind, username: string, url: string): { subject: string; text: string } {
  const account = `the Chess Drills account "${username}"`;
  switch (kind) {
    case 'confirm-email':
      return mail(
        'Confirm your address for Chess Drills',
        `This address was given for ${account}. To confirm it, open this link within 24 hours:`,
        url,
        'If that was not you, ignore this mail. The address is not used until it is confirmed.',
      );
    case 'reset-password':
      return mail(
        'Reset your Chess Drills password',
        `To choose a new password for ${account}, open this link within an hour. It works once.`,
        url,
        'If you did not ask for this, ignore this mail. Your password has not changed.',
      );
    case 'password-changed':
      return mail(
        'Your Chess Drills password was changed',
        `The password of ${account} was changed, and its other sessions were ended.`,
        'If that was not you, reset it now:',
        `${url}/forgot-password`,
      );
    case 'email-changed':
      return mail(
        'Your Chess Drills address was changed',
        `This address was removed from ${account}, and can no longer reset its password.`,
        `If that was not you, someone knows your password. Change it, or ask an operator of ${url} for help.`,
      );
    case 'renamed':
      return mail(
        'Your Chess Drills name was changed',
        `An operator renamed your Chess Drills account. Sign in as "${username}" from now on, with the same password:`,
        url,
      );
  }
}

export function composeTestMail(siteUrl: string) {
  return mail(
    'A test message from Chess Drills',
    `An operator of ${siteUrl} sent this to see whether its mail arrives.`,
  );
}

const FIRST_RETRY_MILLIS = 15_000;
const LONGEST_RETRY_MILLIS = 15 * 60_000;

export function retryMillis(tries: number): number {
  return Math.min(FIRST_RETRY_MILLIS * 2 ** (tries - 1), LONGEST_RETRY_MILLIS);
}
