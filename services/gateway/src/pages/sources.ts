import type { PageSources } from '@chessdrills/content/site-pages';
import { POLICY } from '@chessdrills/contracts/spellings';
import { packagePath, Refusal, within, type Clients } from '@chessdrills/runtime';
import { readFileSync } from 'node:fs';
import { readPublicPage } from '../public-page';
import { detailsBody } from '../routes/sets/bodies';

/** The app must load even while a service hangs, to say what is wrong. */
const PATIENCE_MILLIS = 2_000;

/** Null if there is no such thing, and undefined if that cannot be learnt now. */
function ask<T>(reply: Promise<T>): Promise<T | null | undefined> {
  return within(PATIENCE_MILLIS, reply).catch((error: unknown) =>
    error instanceof Refusal && ['NOT_FOUND', 'INVALID_ARGUMENT'].includes(error.status) ? null : undefined,
  );
}

/** Every call is a visitor's, so a page is the same for whoever asks. */
export function pageSources(clients: Clients): PageSources {
  return {
    openingsTable: () => readFileSync(packagePath('data', 'openings.tsv'), 'utf8'),
    set: (id) => ask(clients.sets.getSet({ id }).then(detailsBody)),
    async hasPublicPage(username) {
      const page = await ask(readPublicPage(clients, { username, pageSize: 1 }));
      return page === undefined ? undefined : page !== null;
    },
    policies: async () => (await ask(clients.billing.listPolicies({})))?.policies.map(POLICY.word),
  };
}
