import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/test/**', '*.config.ts'];

// Stripe and the plans belong to billing, and chess to packages/chess. The product's own name is allowed.
const NOT_FOR_RUNTIME = [
  '/stripe|price|payment|monthly|yearly|pgn|chess(?! ?drills)|repertoire|game/i',
  '/MEMBERSHIP|(\\b|_)(plans?|PLANS?|fen|FEN)(?![a-z])|(Plans?|Fen)(?![a-z])/',
].flatMap((words) => [`Identifier[name=${words}]`, `Literal[value=${words}]`, `TemplateElement[value.raw=${words}]`]);

export default defineConfig(
  globalIgnores([
    'dist',
    '.angular',
    '.cache',
    'playwright-report',
    'test-results',
    'packages/contracts/src/generated',
  ]),
  { files: ['**/*.{js,cjs,mjs,ts}'], extends: [js.configs.recommended], languageOptions: { globals: globals.node } },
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
    files: ['packages/runtime/src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: NOT_FOR_RUNTIME.join(', '),
          message: 'The runtime knows nothing of Stripe, plans or chess. Put this in the service that needs it.',
        },
      ],
    },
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
