/**
 * A file's agents, and the handoffs between them.
 *
 *     read/rosters      one section's text  →  lists that may be rosters
 *     resolve/rosters   those lists         →  agents, each with a reason
 *     names/            the agents          →  a directory that tells who answers to which name
 *     read/handoffs     one section's text + the directory  →  candidates: arrows, rows, fields, sentences, steps
 *     resolve/handoffs  those candidates    →  handoffs, or a reason from `refusals.ts`
 *
 * `read-team.ts` runs these stages. What is read from a section is kept until its text, its titles or the team's names
 * change. `agent-files/` and `custom-team.ts` read the agents that have a file of their own, once for all files, and
 * `mermaid/` parses diagrams. `agentsmd explain FILE:LINE` prints the decisions.
 */
export * from './agent-files';
export { customTeamOf, handoffTargetsOf, type CustomTeam } from './custom-team';
export { dismissalComment, GUESSING_OFF_COMMENT } from './hidden-guesses';
export type { Resolution } from './names/directory';
export { endsInRole } from './names/name-score';
export { foldName } from './names/words';
export { explainTeam, readTeam, resolveName, type FileTeam, type Surroundings } from './read-team';
export * from './team';
export { unreadHandoffs, unreadRosters } from './unread';
