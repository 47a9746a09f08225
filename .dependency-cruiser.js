// ESLint sees one file at a time, so circles of imports are found here. `npm run lint` runs both.
export default {
  forbidden: [
    {
      name: 'no-circles',
      comment: 'Imports run one way. Move what both files need into one of them, or into a third.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    // `import type` counts too.
    tsPreCompilationDeps: true,
    exclude: '(^|/)(node_modules|dist|coverage)/',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
