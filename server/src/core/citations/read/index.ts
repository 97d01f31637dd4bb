export * from './citation';
export { readImports, type Import } from './imports';
export { extensionOf, hasSourceExtension, isPlaceholder, UNKNOWN_FOLDER } from './path-text';
export { isShell, readCitations } from './read-citations';
export { readCommandLine } from './shell';
export { wordSet } from './word-set';
export { writeLinkTarget } from './link-target';
export { showsCommands } from './shows-commands';
