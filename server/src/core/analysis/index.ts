/**
 * The snapshot of a file that rules and features read. `snapshots` gives one for each version of a file, and a
 * `snapshot` works out its outline, team and profile when first asked. `parsed-files` holds that syntax for open
 * files and the closed ones used last; `team-versions` tells when the files below one must be checked again.
 */
export type * from './analysis';
export type * from './model';
export type { FileSnapshot } from './snapshot';
export * from './snapshots';
export * from './supposing';
export * from './team-versions';
export * from './blocks';
export * from './team';
export * from './explain';
