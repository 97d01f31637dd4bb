export * from './all';
export type * from './rule';
export * from './run';
export * from './choose-fixes';
export * from './disabling-fixes';
export * from './page';
