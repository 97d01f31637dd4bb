import type { Outline } from '../../../sections/outline';
import { coreKeyOf } from '../../names/directory';
import type { Passages } from '../../passages';
import { ANNOUNCED } from './announcement';
import type { Candidate, RosterReader } from './candidate';
import { configRosters } from './config';
import { headingRosters } from './headings';
import { inlineRosters } from './inline';
import { isForAnotherTime, isRoster, joinsATeam } from './judge';
import { listRosters } from './list';
import { nameFieldRosters } from './name-fields';
import { outermost } from './nesting';
import { tableRosters } from './table';

const READERS: readonly RosterReader[] = [
  nameFieldRosters,
  headingRosters,
  tableRosters,
  listRosters,
  inlineRosters,
  configRosters,
];

export const readCandidates = (outline: Outline, passages: Passages): Candidate[] =>
  READERS.flatMap((read) => read(outline, passages));

function chosenAmong(candidates: readonly Candidate[], hasTeam: boolean): Set<Candidate> {
  const filled = candidates.filter(({ entries }) => entries.length);
  const accepted = filled.filter(isRoster);
  const deliberate = accepted.filter((one) => !one.incidental && !isForAnotherTime(one));
  if (deliberate.length)
    return new Set([
      ...deliberate,
      ...filled.filter((one) => !one.incidental && !isForAnotherTime(one) && joinsATeam(one)),
    ]);
  return new Set(accepted.filter(({ notation }) => !hasTeam || notation === 'inline'));
}

/**
 * The rosters of a file, in order. `hasTeam` says that agents are declared elsewhere. `wanted` holds the core keys
 * of names that handoffs use: an entry that was in doubt is an agent after all if work is handed to it.
 */
export function chooseRosters(
  candidates: readonly Candidate[],
  hasTeam: boolean,
  wanted: ReadonlySet<string>,
): Candidate[] {
  const chosen = chosenAmong(candidates, hasTeam);
  const rosters = candidates.map((candidate) => {
    const { entries, possible = entries, notation, announced, incidental } = candidate;
    const sure = new Set(chosen.has(candidate) ? entries : []);
    const mayDeclare =
      wanted.size > 0 &&
      !incidental &&
      (notation === 'heading' || announced >= ANNOUNCED.faintly || isForAnotherTime(candidate));
    return {
      ...candidate,
      entries: possible.filter(
        (entry) => sure.has(entry) || (mayDeclare && wanted.has(coreKeyOf(entry.name))),
      ),
    };
  });
  return outermost(rosters.filter(({ entries }) => entries.length));
}
