export { titleKey, type ExtraTitles } from './classify';
export * from './kinds';
export * from './sections';
export type { TitleForm } from './titles';
