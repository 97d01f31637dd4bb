export * from './catalog';
export { COMMON as COMMON_SECTIONS } from './common';
export * from './render';
export * from './skeleton';
export * from './snippet';
export * from './snippets';
export type { Template } from './template';
