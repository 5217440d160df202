/** How to greet a mail server. Relays such as Google's refuse the `[127.0.0.1]` of a container with no domain. */
export function greetingName(publicUrl: string, from: string): string {
  const { hostname } = new URL(publicUrl);
  return /\.[a-z][^.]*\.?$/.test(hostname) ? hostname : from.slice(from.lastIndexOf('@') + 1);
}

/** Enhanced status codes (RFC 3463, RFC 7505) that blame the recipient's address or mailbox. 5.1.7 and 5.1.8 are the sender's. */
const RECIPIENTS_CODE = /^5\.(1\.([1-46]|10)|2\.1)$/;
/** For a server that gives no enhanced code, and answers 550 to everything. */
const RELAYS_WORDS = /relay|auth|sender|helo|client|access|block|spam|polic|denied|not permitted|rcpthosts/i;

/**
 * Whether no later try could reach this address. Servers also refuse the site itself at `RCPT TO`, for its greeting,
 * its sender or want of a password. That can be mended while the mail waits, so doubt keeps the mail.
 */
export function isRecipientRefused({ command, response = '' }: { command?: string; response?: string }): boolean {
  const [, code = '', enhanced] = /^(5\d\d)[ -](\d\.\d+\.\d+)?/.exec(response) ?? [];
  if (command !== 'RCPT TO' || /sender address/i.test(response)) return false;
  if (enhanced) return RECIPIENTS_CODE.test(enhanced);
  return ['550', '551', '553'].includes(code) && !RELAYS_WORDS.test(withoutAddresses(response));
}

/** The failures that come before a mail is handed over, in the words of Node and of nodemailer. */
const BEFORE_THE_MAIL = /^(connect|getaddrinfo|query\w+) E|^Connection timeout|^Greeting never received/;

/** Whether a mail that failed may have been taken all the same, as when the connection broke before the server's reply. */
export function mayHaveArrived({
  message,
  code,
  responseCode,
}: {
  message: string;
  code?: string;
  responseCode?: number;
}) {
  return !responseCode && !['EDNS', 'ETLS', 'EAUTH'].includes(code ?? '') && !BEFORE_THE_MAIL.test(message);
}

/** For the log, which must not hold a player's address. */
export function withoutAddresses(text: string): string {
  return text.replace(/[^\s<>]+@[^\s<>]+/g, 'address');
}
