// `npm run test:infra`: the storage and whole-site tests again, on real servers, and the fault suite.
import base from '../jest.config.js';

const [node] = base.projects;

export default {
  ...node,
  displayName: 'infra',
  rootDir: '..',
  roots: ['<rootDir>/packages/runtime', '<rootDir>/cli/test/site', '<rootDir>/infra'],
  testPathIgnorePatterns: [
    // These never touch a server.
    '/(config|pglite|demo)\\.test\\.ts$',
    // These would only repeat `npm test`: nothing in them turns on the driver or the broker.
    '/(access|gateway|members|own-account|board|other-drills|progress)\\.test\\.ts$',
  ],
  testTimeout: 120_000,
  maxWorkers: 1,
};
