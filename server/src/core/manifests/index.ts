/**
 * What a repository can run. Manifests are read as data, and nothing in them is ever run.
 *
 *     package-json, makefile, justfile, taskfile   one file and what it includes -> a Manifest of Scripts
 *     manifests                                    finds them in a workspace, until a file changes
 *     package-managers, project-commands           which manager is in use, and which command builds or tests
 *     ci-commands, identity                        what the project's CI runs; its name and purpose
 */
export { ANY_NAME, fitsPattern, mayDefine, type Manifest, type Runner, type Script } from './manifest';
export * from './identity';
export { manifestsOf, type Manifests } from './manifests';
export type { Package } from './package-json';
export * from './package-managers';
export { projectCommands, type ProjectCommand } from './project-commands';
export { settingIn, stringsOf } from './settings-file';
export type { Purpose } from './toolchains';
