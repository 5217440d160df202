// The server's code, loaded outside Jest's sandbox. A worker then compiles it once for all its test files, and a site
// starts in half a second. Inside the sandbox, each file would take several seconds to load it again.
import { constants, runInThisContext } from 'node:vm';

const importOutsideSandbox = runInThisContext('(url) => import(url)', {
  importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
});

export const {
  Allowances,
  analysis,
  backupText,
  createClients,
  createHttpServer,
  DAY_MILLIS,
  dayOf,
  drill,
  emptyViews,
  importBundledLibrary,
  withLease,
  migrateService,
  openDatabase,
  packagePath,
  PUBLIC_SERVICES,
  query,
  ranking,
  readConfig,
  Refusal,
  restore,
  saveBackup,
  SERVICES,
  setDue,
  setUpStripe,
  signToken,
  sql,
  startServer,
  Storage,
} = await importOutsideSandbox(new URL('../../dist/test/product.js', import.meta.url).href);
