/** The gradable conformance cases, which the build puts into the bundle. */
declare module 'virtual:gradable-cases' {
  const cases: readonly import('@tilegames/conformance').Transcript[];
  export default cases;
}
