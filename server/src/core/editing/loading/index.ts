/** Edits that change what a coding agent loads: a pointer to a hidden file, and sections moved out to make room. */
export * from './hidden-file-fixes';
export * from './make-room';
export * from './move-section';
