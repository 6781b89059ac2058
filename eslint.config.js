import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.fixture.ts'];

// Patterns are matched against an import's text.
const folder = (...names) => `(^|/)\\.\\./(${names.join('|')})(/|\\.js$)`;
const insideOf = (...names) => `(^|/)\\.\\./(src/)?(${names.join('|')})/(?!index\\.js$)`;
const ANY_PACKAGE = '^[^.]';
const NODE = '^node:';
const INTERNALS = [
  insideOf('core', 'gen1', 'gen3', 'formats', 'analysis', 'testing', 'node'),
  '(^|/)\\.\\./(src/)?games/index\\.js$',
];
const ABOVE_GAMES = ['formats', 'analysis', 'packs', 'testing', 'node', 'cli', 'games'];

function layer(files, message, patterns) {
  return {
    files,
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.map((regex) => ({ regex, message })) }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'build', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
    rules: {
      eqeqeq: 'error',
      // A `const enum` names the fields of a state, so members are built from one another.
      '@typescript-eslint/prefer-literal-enum-member': 'off',
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // A test that asserts a value is there fails on its own if it is not.
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  layer(['src/core/**'], 'The core imports only itself.', [ANY_PACKAGE, '^\\.\\./']),
  layer(['src/gen1/**'], 'A generation imports only itself and the core.', [
    ANY_PACKAGE,
    folder('gen3', ...ABOVE_GAMES),
  ]),
  layer(['src/gen3/**'], 'A generation imports only itself and the core.', [
    ANY_PACKAGE,
    folder('gen1', ...ABOVE_GAMES),
  ]),
  layer(['src/{formats,analysis,packs,testing}/**'], 'This layer runs in a browser, below Node and the command.', [
    NODE,
    folder('node', 'cli'),
  ]),
  layer(['src/packs/built-in/**'], 'A built-in pack uses only what an outside author has.', [
    ANY_PACKAGE,
    ...INTERNALS,
    folder('node', 'cli'),
    '^(\\.\\./)+(?!index\\.js$)[^.]',
  ]),
  layer(['src/node/**'], 'The command is above this layer.', [folder('cli')]),
  layer(['src/cli/**', 'web/src/**'], 'Use the public entry points.', [...INTERNALS, insideOf('packs')]),
);
