import { contains, lastAtOrBefore } from '../../../syntax';
import { NAME_SCORE, namesAnOrchestrator, saysAgent } from '../../names/name-score';
import { ANNOUNCED } from './announcement';
import type { Candidate, Entry } from './candidate';

/** A title over a roster of its own, such as "Backend" or "Review agent tier", names a group and not an agent. */
function withoutGroups(rosters: readonly Candidate[]): Candidate[] {
  const starts = rosters
    .filter(({ entries, notation }) => entries.length > 1 || notation === 'table')
    .map(({ entries }) => entries[0]?.span.start ?? 0)
    .sort((a, b) => a - b);
  const isGroup = ({ name, span, extent, profile, score }: Entry) =>
    (starts[lastAtOrBefore(starts, extent.end, (start) => start)] ?? 0) > span.end &&
    !namesAnOrchestrator(name) &&
    score + profile <= NAME_SCORE.job &&
    (score < NAME_SCORE.job || saysAgent(name));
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

/** An agent's section, although its title is a level too deep. */
const isAWholeProfile = ({ score, profile }: Entry) => score === NAME_SCORE.job && profile >= NAME_SCORE.doer;

const startOf = ({ entries }: Candidate) => entries[0]?.extent.start ?? 0;

/** Leaves out what stands inside another roster's entry, such as its skills, unless it is announced as agents. */
export function outermost(rosters: readonly Candidate[]): Candidate[] {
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
    const standsByItself =
      roster.notation === 'heading'
        ? roster.entries.every(isAWholeProfile)
        : roster.announced >= ANNOUNCED.likely;
    if (isNested && !standsByItself) continue;
    kept.push(isNested ? roster : { ...roster, entries: own });
    if (startOf(roster) >= (entries.at(-1)?.extent.end ?? 0)) for (const entry of own) entries.push(entry);
  }
  return kept;
}
