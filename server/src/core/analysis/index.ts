export type * from './analysis';
export * from './model';
