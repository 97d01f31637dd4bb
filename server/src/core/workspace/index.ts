export * from './file-system';
export * from './memory-file-system';
export * from './paths';
export * from './roles';
export * from './source';
export type { Tree } from './tree-index';
export * from './workspace';
export * from './secret-kinds';
export * from './secrets';
