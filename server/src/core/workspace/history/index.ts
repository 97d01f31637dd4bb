/**
 * A repository's past. `History` is what git can tell, and `MemoryHistory` is its twin. Rules read `HistoryCache`,
 * which keeps the answers by commit, and is outdated by a commit, a checkout or a removed file.
 */
export * from './commit-files';
export type * from './history';
export * from './history-cache';
export * from './memory-history';
