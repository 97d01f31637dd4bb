export * from './all';
export type * from './rule';
export * from './run';
