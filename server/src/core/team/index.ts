export type { Resolution } from './names/directory';
export { foldName } from './names/words';
export { readTeam, type Surroundings } from './read-team';
export { resolveName } from './names/resolve-name';
export * from './team';
