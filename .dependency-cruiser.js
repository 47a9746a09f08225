// ESLint sees one file at a time, so circles of imports are found here. `npm run lint` runs both.

const GRADER = '^packages/grader/src';

/** The grader's folders, lowest first. Each imports only those before it, and none a top-level stage. */
const GRADER_FOLDERS = [
  'model',
  'host',
  'suites',
  'assignment-file',
  'running',
  'unpacking',
  'judging',
  'downloads',
  'source',
  'reports',
  'results',
  'authoring',
];

export default {
  forbidden: [
    {
      name: 'no-circles',
      comment: 'Imports run one way. Move what both files need into one of them, or into a third.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    ...GRADER_FOLDERS.map((folder, level) => ({
      name: `grader-${folder}-imports-downwards`,
      comment: 'Move what both need down into model/ or host/, or hand it in.',
      severity: 'error',
      from: { path: `${GRADER}/${folder}/`, pathNot: '\\.test\\.ts$' },
      to: {
        path: GRADER,
        pathNot: `${GRADER}/(${GRADER_FOLDERS.slice(0, level + 1).join('|')})/`,
      },
    })),
  ],
  options: {
    // `import type` counts too.
    tsPreCompilationDeps: true,
    exclude: '(^|/)(node_modules|dist|coverage)/',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
