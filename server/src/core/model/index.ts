export * from './citations';
export * from './directives';
export * from './model';
export type * from './outline';
export * from './profile';
export * from './sections';
export * from './team';
export * from './workflow';
export * from './file-span';
