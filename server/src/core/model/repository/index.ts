export * from './manifests';
export * from './package-manager';
export { projectCommands, type ProjectCommand, type Purpose } from './project-commands';
