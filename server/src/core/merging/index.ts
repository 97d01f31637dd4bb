/**
 * Brings other tools' always-loaded files into the AGENTS.md of their folder. Nothing here writes: a plan is data.
 *
 * 1. `sources` finds the files, and `prepare` makes the text of each fit for its new place.
 * 2. `parts` splits a text into headings, groups and items, and `combine` inserts those that AGENTS.md lacks.
 * 3. `connect` asks each tool's loading model about the result, and adds an import or a setting where one is needed.
 */
export { CannotMerge, type MergedFile, type MergeHost, type MergePlan } from './draft';
export { planMerge } from './plan';
export { mergeableIn } from './sources';
