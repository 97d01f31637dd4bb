export {
  lostAnchorIn,
  lostTargetOf,
  namesAHeading,
  offsetOfAnchor,
  syntaxOfLinked,
  targetOfLink,
} from './links';
export { targetOfPath } from './locate-path';
export type { Script } from '../../manifests';
export { missingPaths } from './missing-paths';
export { baseOf, rewritePath } from './rewrite-path';
export { rightManagerFor } from './package-manager';
export { projectCommands, type ProjectCommand, type Purpose } from './project-commands';
export { manifestsAround, missingScripts, runnerOf, scriptsRunBy } from './scripts';
export { viewpointOf, type Viewpoint } from './viewpoint';
