// What the whole-site tests use of the server. It is bundled for `product.ts`.
export * from '@chessdrills/runtime';
export { analysis } from '@chessdrills/services/analysis';
export { setUpStripe } from '@chessdrills/services/billing';
export { drill } from '@chessdrills/services/drill';
export { ranking } from '@chessdrills/services/ranking';
export { sql } from 'drizzle-orm';
export { SERVICES, startServer } from '../../cli/src/server';
export { importBundledLibrary } from '../../services/analysis/src/records/bundled-library';
export { withLease, setDue } from '../../services/billing/src/records/payers';
export { createHttpServer } from '../../services/gateway/src/http';
export { Allowances } from '../../services/gateway/src/keys/allowances';
export { PUBLIC_SERVICES } from '../../services/gateway/src/public-grpc/services/all';
