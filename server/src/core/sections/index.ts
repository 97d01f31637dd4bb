export { titleKey, type ExtraTitles } from './classify';
export * from './kinds';
export * from './sections';
export type { TitleForm } from './titles';
export * from './directives';
export * from './file-span';
export * from './known-workflows';
export type * from './outline';
export * from './workflow';
