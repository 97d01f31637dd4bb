export type * from './analysis';
export * from './model';
export * from './blocks';
export * from './team';
export * from './explain';
