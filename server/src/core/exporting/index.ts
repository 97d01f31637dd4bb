/**
 * Writes a file's team as each tool's own agent files. Nothing here touches the disk: a plan is data.
 *
 * 1. `members` takes the agents and their handoffs from the roster's file, and `prompt` words them.
 * 2. `plan` finds each agent's file for each tool, or a place for a new one.
 * 3. `regenerate` changes only what an earlier export wrote, as told by the fingerprints in the file's stamp.
 */
export {
  effectOn,
  exportChoices,
  planExport,
  type ExportedFile,
  type ExportOptions,
  type ExportPlan,
} from './plan';
