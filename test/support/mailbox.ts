import { simpleParser } from 'mailparser';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

export interface Mail {
  to: string[];
  from?: string;
  /** The name with which the sender greeted the server. */
  greeting: string;
  subject: string;
  text: string;
  /** As they were sent. */
  headerLines: string[];
  /** The first in the text. */
  link: string;
  token: string;
}

/** A real SMTP server on loopback, which asks for a password and keeps what it is sent. */
export class Mailbox {
  readonly mails: Mail[] = [];
  /** The SMTP code with which to refuse an address. */
  readonly refusing = new Map<string, number>();
  readonly refused: string[] = [];

  private readonly server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _session, done) => {
      const responseCode = this.refusing.get(address);
      if (!responseCode) return done();
      this.refused.push(address);
      done(Object.assign(new Error('Refused'), { responseCode }));
    },
    onData: (stream, { envelope, hostNameAppearsAs: greeting }, done) => {
      simpleParser(stream).then(({ from, subject = '', text = '', headerLines }) => {
        const link = /http\S+/.exec(text)?.[0] ?? '';
        const to = envelope.rcptTo.map(({ address }) => address);
        this.mails.push({
          to,
          greeting,
          from: from?.value[0]?.address,
          subject,
          text,
          headerLines: headerLines.map(({ line }) => line),
          link,
          token: link.split('#')[1] ?? '',
        });
        done();
      }, done);
    },
  });

  /** Returns the settings of a site that sends its mail here. */
  async open(): Promise<{ SMTP_URL: string; MAIL_FROM: string }> {
    // A site that is killed in mid-mail resets its connection.
    this.server.on('error', () => undefined);
    await new Promise<void>((listening) => this.server.listen(0, '127.0.0.1', listening));
    const { port } = this.server.server.address() as AddressInfo;
    return { SMTP_URL: `smtp://site:p%40ss@127.0.0.1:${port}`, MAIL_FROM: 'drills@example.org' };
  }

  to(address: string, subject = /./): Mail[] {
    return this.mails.filter((mail) => mail.to.includes(address) && subject.test(mail.subject));
  }

  close(): Promise<void> {
    return new Promise((closed) => this.server.close(closed));
  }
}
