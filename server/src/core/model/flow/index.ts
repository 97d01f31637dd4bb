export * from './flow';
export * from './nearest';
export * from './parts';
