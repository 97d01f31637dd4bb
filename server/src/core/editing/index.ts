export * from './edit';
export * from './escape';
export * from './insert-section';
export * from './style';
export * from './team';
export { sectionLines } from './section-lines';
