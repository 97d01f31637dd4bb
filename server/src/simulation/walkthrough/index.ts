export * from './log';
export * from './next-steps';
