import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/test/**', '*.config.ts'];

export default defineConfig(
  globalIgnores([
    'dist',
    '.angular',
    '.cache',
    'playwright-report',
    'test-results',
    'packages/contracts/src/generated',
  ]),
  { files: ['**/*.{js,cjs,ts}'], extends: [js.configs.recommended], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    ignores: tests,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.node.json', '{web,practice}/tsconfig.app.json'] } },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: tests, ignores: ['**/*.html'], extends: [typescript.configs.recommended] },
  {
    files: ['**/*.ts'],
    rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['{web,console,practice,packages/ui}/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
  },
  {
    files: ['{web,console,practice,packages/ui}/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
);
