import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { pathsToModuleNameMapper } from 'ts-jest';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.json', import.meta.url), 'utf8')).compilerOptions;
const moduleNameMapper = pathsToModuleNameMapper(paths, { prefix: '<rootDir>/' });

const node = {
  displayName: 'node',
  roots: ['<rootDir>/packages', '<rootDir>/services', '<rootDir>/cli', '<rootDir>/practice'],
  testMatch: ['**/*.test.ts'],
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  moduleNameMapper,
};

const web = {
  displayName: 'web',
  preset: 'jest-preset-angular',
  testMatch: ['<rootDir>/(web|console)/**/*.test.ts'],
  setupFilesAfterEnv: ['<rootDir>/web/test/set-up.ts'],
  transform: {
    '\\.(ts|js|mjs|html|svg)$': [
      'jest-preset-angular',
      { tsconfig: '<rootDir>/web/tsconfig.test.json', stringifyContentPathRegex: '\\.(html|svg)$' },
    ],
  },
  transformIgnorePatterns: ['node_modules/(?!.*\\.mjs$|@lichess-org/chessground)'],
  moduleNameMapper,
};

// A worker that runs the site takes about a gigabyte.
const maxWorkers = Math.min(4, availableParallelism());

// This ends a test that hangs. It is far above what any takes, as a shared machine can be four times slower at times.
const testTimeout = 480_000;

export default { projects: [node, web], testTimeout, maxWorkers };
