/**
 * The build puts this in the place of `@secretlint/profiler`, which keeps every mark it is given: a server
 * would leak, and each scan would be slower than the last.
 */
export const secretLintProfiler = { mark: (): void => undefined };
