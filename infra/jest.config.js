// `npm run test:infra`: the storage and whole-site tests again, on real servers, and the fault suite.
import base from '../jest.config.js';

const [node] = base.projects;

export default {
  ...node,
  displayName: 'infra',
  rootDir: '..',
  roots: ['<rootDir>/packages/runtime', '<rootDir>/cli/test/site', '<rootDir>/infra'],
  // These never touch a server.
  testPathIgnorePatterns: ['/(config|pglite|demo)\\.test\\.ts$'],
  testTimeout: base.testTimeout,
  maxWorkers: 1,
};
