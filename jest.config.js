import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathsToModuleNameMapper } from 'ts-jest';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.json', import.meta.url), 'utf8')).compilerOptions;
const moduleNameMapper = pathsToModuleNameMapper(paths, { prefix: '<rootDir>/' });

export function nodeProject(displayName, folders) {
  return {
    displayName,
    roots: folders.map((folder) => `<rootDir>/${folder}`),
    testMatch: ['**/*.test.ts'],
    testEnvironment: '<rootDir>/test/support/jest-environment.js',
    extensionsToTreatAsEsm: ['.ts'],
    transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
    moduleNameMapper,
  };
}

const rules = {
  ...nodeProject('rules', ['packages/chess', 'packages/engine', 'packages/drills', 'services', 'cli', 'practice']),
  testPathIgnorePatterns: ['\\.sql\\.test\\.ts$'],
};

const storage = {
  ...nodeProject('storage', ['packages/runtime', 'services']),
  testMatch: ['<rootDir>/packages/runtime/**/*.test.ts', '**/*.sql.test.ts'],
};

const state = {
  displayName: 'state',
  preset: 'jest-preset-angular',
  roots: ['<rootDir>/web', '<rootDir>/console', '<rootDir>/packages/ui'],
  testMatch: ['**/*.test.ts'],
  setupFilesAfterEnv: ['<rootDir>/packages/ui/test/set-up.ts'],
  transform: {
    '\\.(ts|js|mjs|html|svg)$': [
      'jest-preset-angular',
      { tsconfig: '<rootDir>/web/tsconfig.test.json', stringifyContentPathRegex: '\\.(html|svg)$' },
    ],
  },
  transformIgnorePatterns: ['node_modules/(?!.*\\.mjs$|@lichess-org/chessground|@exodus/bytes|ensure-string)'],
  moduleNameMapper,
};

export default {
  projects: [rules, state, storage, nodeProject('site', ['test/site', 'test/commands'])],
  // This only ends a test that hangs.
  testTimeout: 60_000,
  // One more than the cores, as site tests often wait for a background task. Each takes about a gigabyte.
  maxWorkers: Math.min(4, availableParallelism() + 1),
};
