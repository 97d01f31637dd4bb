export * from './profile';
export * from './config';
export * from './configuration';
export { configSchema } from './schema';
export * from './required-sections';
export * from './baseline';
export type { ConfigProblem } from './read-config';
