/**
 * The paths, commands and links that a file cites, and whether the repository has them.
 *
 *     read/section     a section's text -> Citations, each with its Context. Knows nothing of the repository.
 *                      It hands prose, trees and shell blocks to their readers.
 *     resolve/paths, scripts, package-manager, links
 *                      Citations + workspace -> Verdicts. What is not found goes through an ordered table of
 *                      Exemptions, and is a problem if no row applies. Those of paths are in path-exemptions.
 *     explain          the same Verdicts as Decisions, which `agentsmd explain FILE:LINE` prints
 *
 * Both stages are kept by section. An edit outdates its own section, and a change on disk outdates every verdict.
 */
export { explainCitations } from './explain';
export { isShell, readCitations, readCommandLine, readImports, showsCommands, writeLinkTarget } from './read';
export type { Citation, LinkCitation, ManagerCitation, PathCitation, ScriptCitation } from './read';
export { anchorsOf, lettersOf } from './resolve/anchors';
export { manifestsAround, runnerOf, scriptsRunBy } from './resolve/commands';
export { judgeLinks, MARKDOWN } from './resolve/links';
export type { Replacement } from './resolve/nearest';
export { judgeManagers } from './resolve/package-manager';
export { PathResolver } from './resolve/path-resolver';
export { judgePaths } from './resolve/paths';
export { baseOf, rewritePath } from './resolve/rewrite-path';
export { judgeScripts } from './resolve/scripts';
export { problemsIn, select, type Verdict } from './resolve/verdict';
