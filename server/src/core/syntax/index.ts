export { inlinesIn, inlinesOf, isCode, isLine, isNumbered } from './blocks';
export type { Block, Cell, Code, Comment, Line, Listing, Row, Table } from './blocks';
export * from './limits';
export * from './lines';
export * from './memoize';
export * from './parser';
export * from './phrase';
export { phraseOfText } from './plain-text';
export * from './span';
