import { contains, lastAtOrBefore } from '../../../syntax';
import type { Outline } from '../../outline';
import { LIKENESS, namesAnOrchestrator, namesAProduct, saysAgent } from '../names/likeness';
import type { Passages } from '../passages';
import { ANNOUNCED } from './announcement';
import type { Candidate, Entry, RosterReader } from './candidate';
import { headingRosters } from './headings';
import { inlineRosters } from './inline';
import { listRosters } from './list';
import { nameFieldRosters } from './name-fields';
import { tableRosters } from './table';

const READERS: readonly RosterReader[] = [
  nameFieldRosters,
  headingRosters,
  tableRosters,
  listRosters,
  inlineRosters,
];

/** A plain title is enough, and so are names that all sound like agents'. Weaker signs add up. */
const WEIGHT = { likeness: 4, profile: 2, needed: ANNOUNCED.plainly };

const mean = (entries: readonly Entry[], measure: (entry: Entry) => number) =>
  entries.reduce((sum, entry) => sum + measure(entry), 0) / entries.length;

function isRoster({ entries, announced }: Candidate): boolean {
  const likeness = mean(entries, (entry) => entry.likeness);
  const profile = mean(entries, (entry) => entry.profile);
  if (entries.length === 1) return announced >= ANNOUNCED.likely && likeness + profile >= LIKENESS.sure;
  const evidence = WEIGHT.likeness * likeness + WEIGHT.profile * profile;
  const listsProducts = mean(entries, ({ name }) => Number(namesAProduct(name))) >= 0.4;
  return (
    (listsProducts ? Math.min(announced, ANNOUNCED.likely + 0.5) : announced) + evidence >= WEIGHT.needed
  );
}

/** One "Release Agent" on its own proves no team, but joins one. */
const joinsATeam = ({ entries, notation, announced }: Candidate) =>
  notation === 'table'
    ? entries.length === 1 && announced === ANNOUNCED.plainly
    : notation === 'heading' &&
      entries.every(({ name, profile }) => saysAgent(name) || profile >= LIKENESS.likely);

/** A title over a roster of its own, such as "Backend" or "Review agent tier", names a group and not an agent. */
function withoutGroups(rosters: readonly Candidate[]): Candidate[] {
  const starts = rosters
    .filter(({ entries, notation }) => entries.length > 1 || notation === 'table')
    .map(({ entries }) => entries[0]?.span.start ?? 0)
    .sort((a, b) => a - b);
  const isGroup = ({ name, span, extent, profile, likeness }: Entry) =>
    (starts[lastAtOrBefore(starts, extent.end, (start) => start)] ?? 0) > span.end &&
    !namesAnOrchestrator(name) &&
    likeness + profile <= LIKENESS.sure &&
    (likeness < LIKENESS.sure || saysAgent(name));
  return rosters
    .map((roster) =>
      roster.notation === 'heading'
        ? { ...roster, entries: roster.entries.filter((entry) => !isGroup(entry)) }
        : roster,
    )
    .filter(({ entries }) => entries.length);
}

/** "Reviewer (style)" and "Reviewer (security)" are one agent with two duties, and no mistake. */
function withoutVariants(roster: Candidate): Candidate {
  const qualifiers = new Map<string, string | undefined>();
  const entries = roster.entries.filter(({ name, qualifier }) => {
    if (!qualifiers.has(name)) qualifiers.set(name, qualifier);
    return qualifiers.get(name) === qualifier;
  });
  return { ...roster, entries };
}

const startOf = ({ entries }: Candidate) => entries[0]?.extent.start ?? 0;

/** Leaves out what stands inside another roster's entry, such as its skills, unless it is announced as agents. */
function outermost(rosters: readonly Candidate[]): Candidate[] {
  const entries: Entry[] = [];
  const kept: Candidate[] = [];
  for (const roster of withoutGroups(rosters)
    .map(withoutVariants)
    .toSorted((a, b) => startOf(a) - startOf(b))) {
    const inside = ({ span }: Entry) => {
      const around = entries[lastAtOrBefore(entries, span.start, ({ extent }) => extent.start)];
      return around !== undefined && contains(around.extent, span);
    };
    const own = roster.entries.filter((entry) => !inside(entry));
    const isNested = !own.length;
    if (isNested && (roster.announced < ANNOUNCED.likely || roster.notation === 'heading')) continue;
    kept.push(isNested ? roster : { ...roster, entries: own });
    if (startOf(roster) >= (entries.at(-1)?.extent.end ?? 0)) for (const entry of own) entries.push(entry);
  }
  return kept;
}

/** The rosters of a file, in order. `hasTeam` says that agents are declared elsewhere. */
export function readRosters(outline: Outline, passages: Passages, hasTeam: boolean): Candidate[] {
  const candidates = READERS.flatMap((read) => read(outline, passages));
  const accepted = new Set(candidates.filter(isRoster));
  const deliberate = [...accepted].filter(({ incidental }) => !incidental);
  if (deliberate.length)
    return outermost([...deliberate, ...candidates.filter((one) => !accepted.has(one) && joinsATeam(one))]);
  return outermost([...accepted].filter(({ notation }) => !hasTeam || notation === 'inline'));
}
