import { pathToFileURL } from 'node:url';

interface Own {
  stop(): Promise<void>;
}

/** The servers that the infrastructure suite starts. They find their files from where they lie, so they stay unbundled. */
export const infrastructure = (await import(pathToFileURL('test/support/servers/index.js').href)) as {
  startOwnPostgres(): Promise<Own & { url: string }>;
  startOwnKafka(): Promise<Own & { brokers: string }>;
};
