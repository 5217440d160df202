// `npm run test:infra`: the storage and whole-site tests again, on real servers, and the fault suite.
import base, { nodeProject } from './jest.config.js';

export default {
  ...nodeProject('infra', ['packages/runtime', 'test/site', 'test/faults']),
  // These never touch a server.
  testPathIgnorePatterns: ['/(config|pglite)\\.test\\.ts$'],
  testTimeout: base.testTimeout,
  maxWorkers: base.maxWorkers,
};
