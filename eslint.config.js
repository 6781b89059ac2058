import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.fixture.ts'];

const GAME_IDS = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .join('|');
const GAME_ID = `Literal[value=/^(${GAME_IDS})$/]`;

// Patterns are matched against an import's text.
const folder = (...names) => `(^|/)\\.\\./(${names.join('|')})(/|\\.js$)`;
const insideOf = (...names) => `(^|/)\\.\\./(src/)?(${names.join('|')})/(?!index\\.js$)`;
const ANY_PACKAGE = '^[^.]';
const NODE = '^node:';
const INTERNALS = [
  insideOf('core', 'gen1', 'gen3', 'formats', 'analysis', 'testing', 'node'),
  '(^|/)\\.\\./(src/)?games/index\\.js$',
];
/** One game's folder, or the module that loads them all. */
const GAME_TABLES = `(^|/)games/((${GAME_IDS})/|all\\.js$)`;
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
    files: ['examples/saltmarsh/{art,screen}.js'],
    languageOptions: { globals: { document: 'readonly', window: 'readonly' } },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // A test that asserts a value is there fails on its own if it is not.
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  {
    // A test may set up each game in its own way.
    ignores: ['src/games/**', '**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          `BinaryExpression[operator=/^[!=]==$/] > ${GAME_ID}`,
          `SwitchCase > ${GAME_ID}`,
          `CallExpression[callee.property.name='includes'] > MemberExpression > ArrayExpression > ${GAME_ID}`,
          `CallExpression[callee.property.name=/^(includes|has)$/] > ${GAME_ID}`,
        ].map((selector) => ({
          selector,
          message: "Ask the game or its dex for a feature, and never compare a game's id.",
        })),
      ],
    },
  },

  layer(['src/core/**'], 'The core imports only itself.', [ANY_PACKAGE, '^\\.\\./']),
  layer(['src/gen1/**'], 'A generation imports only itself and the core.', [
    ANY_PACKAGE,
    folder('gen3', ...ABOVE_GAMES),
  ]),
  layer(['src/gen3/**'], 'A generation imports only itself and the core.', [
    ANY_PACKAGE,
    folder('gen1', ...ABOVE_GAMES),
  ]),
  layer(['src/games/**'], 'A game imports only its generation, the core and other games.', [
    ANY_PACKAGE,
    folder('formats', 'analysis', 'packs', 'testing', 'node', 'cli'),
  ]),
  layer(['src/{formats,analysis,packs,testing}/**'], 'This layer runs in a browser, on whichever game it is given.', [
    NODE,
    GAME_TABLES,
    folder('node', 'cli'),
  ]),
  layer(['src/packs/built-in/**'], 'A built-in pack uses only what an outside author has.', [
    ANY_PACKAGE,
    ...INTERNALS,
    folder('node', 'cli'),
    '^(\\.\\./)+(?!(index|rule-types|generations)\\.js$)[^.]',
  ]),
  layer(['src/node/**'], 'This layer is below the command, and loads only the game in use.', [
    folder('cli'),
    GAME_TABLES,
  ]),
  layer(['src/cli/**', 'web/src/**'], 'Use the public entry points.', [...INTERNALS, GAME_TABLES, insideOf('packs')]),
);
