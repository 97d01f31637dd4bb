/**
 * One repository's files. `file-system` is the disk as the host gives it, `disk-cache` what has been read of it, and
 * `workspace` lays unsaved edits over that and answers questions about paths. `source` turns bytes into text, and
 * `secrets` masks the credentials in a text before anything else reads it.
 */
export { PLAIN_CHECKOUT, type Checkout } from './checkout';
export { perFile } from './disk-cache';
export * from './file-system';
export * from './history';
export * from './memory-file-system';
export * from './paths';
export * from './roles';
export * from './source';
export type { Tree } from './tree-index';
export * from './workspace';
export * from './secret-kinds';
export * from './secrets';
