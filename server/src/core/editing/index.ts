/**
 * Edits in a file's own style, shared by fixes and features. Nothing here writes: a `Change` is data.
 *
 * - `edit`, `escape`: edits, changes and fixes; text made safe to insert.
 * - `style`, `section-lines`, `insert-section`: the file's habits, and new sections that follow them.
 * - `repeats`: what may be deleted without changing the meaning.
 * - `trial`: edits tried out in turn, and read back before they are made.
 * - `team/`: roster entries, handoffs and diagrams.
 * - `loading/`: moving sections to other files, and pointing from one file to another.
 */
export * from './agent-file';
export * from './agent-file-fixes';
export * from './edit';
export * from './escape';
export * from './insert-section';
export * from './repeats';
export * from './style';
export * from './team';
export * from './trial';
export { sectionLines } from './section-lines';
