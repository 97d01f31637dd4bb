export * from './hidden-file-fixes';
export * from './make-room';
export * from './move-section';
