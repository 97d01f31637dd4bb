export * from './log';
export * from './prospect';
