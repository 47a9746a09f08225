import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/test/**'];
const CONFIGS = ['**/*.config.{js,ts}', '.dependency-cruiser.js'];

const EVERYWHERE = [
  { regex: '^@tilegames/(cli|web)', message: 'Nothing imports an app.' },
  {
    regex:
      '^(@tilegames/[^/]+|(\\.\\./)+((apps|packages)/)?(cli|web|boards|engine|conformance|transcript|boards|console|grader))/(src|dist|test)/',
    message: "Reach another package only through its 'exports'.",
  },
];

/** Forbids imports in `files`, on top of those that are forbidden everywhere. */
function forbid(files, patterns, ignores = []) {
  return {
    files,
    ignores,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [...EVERYWHERE, ...patterns] },
      ],
    },
  };
}

export default defineConfig(
  globalIgnores(['**/dist/', '**/.turbo/', '**/coverage/']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  ts.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      // The type checker knows each package's globals.
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      // `tiles[index]!` is how a typed array is read under `noUncheckedIndexedAccess`.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: [...TESTS, ...CONFIGS], extends: [ts.configs.disableTypeChecked] },
  {
    files: [...TESTS, '**/*.js'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },

  forbid(['**/*.{js,ts}'], []),
  forbid(
    ['packages/engine/src/**'],
    [{ regex: '^[^.]', message: 'The engine has no dependencies, and knows no DOM or Node.' }],
    TESTS,
  ),
  forbid(
    ['packages/{conformance,transcript}/**'],
    [
      {
        regex: '^@tilegames/(?!transcript$)',
        message: 'Expected values never come from the code under test.',
      },
    ],
  ),
  forbid(
    ['packages/{grader,console}/src/**'],
    [{ regex: '^@tilegames/engine', message: 'This package knows no game.' }],
  ),
  forbid(
    ['apps/cli/src/{assignments,play,store,mines-solver,fifteen-solver}/**'],
    [
      {
        regex: '\\.\\./commands/',
        message: 'A command imports its work, never the other way round.',
      },
    ],
  ),
  forbid(
    ['packages/boards/src/**'],
    [
      {
        regex: '^node:|^@tilegames/console/(?!text$)',
        message: 'This package runs in a page too.',
      },
    ],
  ),
  forbid(
    ['apps/cli/src/exact/**'],
    [{ regex: '^(node:|readline-sync)|/stdio/', message: 'A dialogue does no input or output.' }],
    TESTS,
  ),
  {
    files: ['packages/engine/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Time is passed in.' },
        { object: 'Math', property: 'random', message: 'Seeds are passed in.' },
      ],
    },
  },
);
