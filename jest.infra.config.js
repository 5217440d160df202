// `npm run test:infra`: the storage and whole-site tests again, on real servers, and the fault suite.
import { nodeProject } from './jest.config.js';

export default {
  ...nodeProject('infra', ['packages/runtime', 'test/site', 'test/faults']),
  // These never touch a server.
  testPathIgnorePatterns: ['/(config|pglite)\\.test\\.ts$'],
  // A test may have to wait for Kafka to rebalance, or for a killed server to recover.
  testTimeout: 180_000,
  // The fault suite mostly waits, so the other files run beside it.
  maxWorkers: 2,
};
