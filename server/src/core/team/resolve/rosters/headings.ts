/** Rosters with a section for each agent. Agents may stand among other sections, so each is compared with its siblings. */
import { firstThatApplies, type Criterion } from '../../../evidence';
import type { Outline, PlacedSection, SectionKind } from '../../../sections';
import { shift, type Span } from '../../../syntax';
import { NAME_SCORE, nameScore, saysAgent } from '../../names/name-score';
import { readSection } from '../../read/rosters';
import { half, isJob, most, type Entry } from '../../read/rosters/candidate';
import { describesAnAgent, dutiesIn } from '../../read/rosters/fields';
import type { Heading } from '../../read/rosters/heading';
import { TITLE_SCORE } from '../../read/rosters/title-score';
import type { Roster } from './roster-verdicts';

/** A section whose title may name an agent. */
interface Sibling {
  readonly entry: Entry;
  readonly heading: Heading;
  /** Set if its title is also that of a standard section, as "Testing" is. */
  readonly kind: SectionKind | undefined;
  readonly titlesAgents: boolean;
}

interface AmongSiblings extends Sibling {
  readonly isUnderTeamTitle: boolean;
  /** What the siblings that are plainly agents have in common. */
  readonly agents: {
    readonly count: number;
    readonly areHalf: boolean;
    readonly openings: ReadonlySet<string | undefined>;
    readonly decorations: ReadonlySet<string>;
  };
}

const CODE_NAME = /^[A-Za-z][\w.-]*(?: [A-Z][\w-]*)?$/;

/** The less its name says, the more its fields must: "Config" is no agent for having Input and Output. */
const showsAnAgent = ({ score, fields }: Entry) =>
  score >= NAME_SCORE.doer ||
  fields.some(
    ({ kind }) =>
      (kind === 'duty' && score >= NAME_SCORE.neutral) || (kind === 'trait' && score === NAME_SCORE.hint),
  );

function isPlainlyAnAgent({ entry, kind }: Sibling, isUnderTeamTitle: boolean): boolean {
  if (!kind) return showsAnAgent(entry);
  if (kind === 'supervisor' && !isUnderTeamTitle && !entry.fields.length && !saysAgent(entry.name))
    return false;
  return isJob(entry) || (entry.score >= NAME_SCORE.hint && describesAnAgent(entry.fields));
}

/** For a section that is not plainly an agent's by its own title and fields. */
export const HEADING_ACCEPTANCES: readonly Criterion<AmongSiblings>[] = [
  {
    name: 'same-opening',
    because: 'its section opens with the same label as the section of an agent beside it',
    applies: ({ heading: { opening }, agents }) => opening !== undefined && agents.openings.has(opening),
  },
  {
    name: 'job-among-agents',
    because: 'its title could be that of a standard section, but names a job among other agents',
    applies: ({ entry, kind, agents, isUnderTeamTitle }) =>
      kind === 'supervisor'
        ? agents.count > 1 && isJob(entry)
        : kind !== undefined && agents.areHalf && isUnderTeamTitle && entry.score >= NAME_SCORE.doer,
  },
  {
    name: 'hint-among-agents',
    because: 'its title or its fields hint at a job, and it stands among agents',
    applies: ({ entry: { score, fields }, kind, agents, isUnderTeamTitle }) =>
      !kind &&
      (agents.areHalf || isUnderTeamTitle) &&
      score >= (fields.length ? NAME_SCORE.neutral : NAME_SCORE.hint),
  },
  {
    name: 'same-decoration',
    because: 'its title is numbered or bracketed as those of the agents beside it are',
    applies: ({ heading: { decoration }, kind, agents: { areHalf, decorations }, isUnderTeamTitle }) =>
      !kind &&
      isUnderTeamTitle &&
      areHalf &&
      decoration !== '' &&
      decorations.size === 1 &&
      decorations.has(decoration),
  },
  {
    name: 'code-name',
    because: 'it is a short name under a title about agents, where few names are jobs',
    applies: ({ entry, kind, agents, isUnderTeamTitle }) =>
      !kind && isUnderTeamTitle && !agents.areHalf && CODE_NAME.test(entry.name),
  },
];

export const HEADING_REJECTIONS: readonly Criterion<AmongSiblings>[] = [
  {
    name: 'title-over-agents',
    because: 'its subsections are the agents, and it only titles them',
    applies: ({ titlesAgents }) => titlesAgents,
  },
  {
    name: 'ordinary-heading',
    because: 'its title names no job, and its section is not written like those of agents',
    advice: 'Add a line such as "Role: …" under it.',
    applies: (sibling) =>
      !isPlainlyAnAgent(sibling, sibling.isUnderTeamTitle) && !firstThatApplies(HEADING_ACCEPTANCES, sibling),
  },
];

function judgeSiblings(siblings: readonly Sibling[], titleScore: number): Entry[] {
  const isUnderTeamTitle = titleScore >= TITLE_SCORE.team;
  const isAgent = (sibling: Sibling) => isPlainlyAnAgent(sibling, isUnderTeamTitle);
  const peers = siblings.filter(({ titlesAgents }) => !titlesAgents);
  const plain = peers.filter(isAgent);
  const agents = {
    count: plain.length,
    areHalf: half(peers, isAgent),
    openings: new Set(plain.map(({ heading }) => heading.opening)),
    decorations: new Set(plain.map(({ heading }) => heading.decoration)),
  };
  return siblings.map((sibling) => {
    const compared = { ...sibling, agents, isUnderTeamTitle };
    const rejection = firstThatApplies(HEADING_REJECTIONS, compared);
    return {
      ...sibling.entry,
      rejection,
      acceptance: isAgent(sibling) ? undefined : firstThatApplies(HEADING_ACCEPTANCES, compared),
    };
  });
}

const headingOf = (section: PlacedSection | undefined) => section && readSection(section.content).heading;

const titleScoreOf = (section: PlacedSection | undefined) =>
  headingOf(section)?.titleScore ?? TITLE_SCORE.none;

/** Siblings are compared only if this holds for one of them, which in an ordinary guide it seldom does. */
export const mayJoinARoster = ({ byTitle, byField }: Heading, parent: PlacedSection | undefined): boolean =>
  byField !== undefined ||
  (byTitle !== undefined && (showsAnAgent(byTitle) || titleScoreOf(parent) >= TITLE_SCORE.team));

interface Subsection {
  readonly section: PlacedSection;
  readonly heading: Heading;
  /** With its own subsections. */
  readonly extent: Span;
}

/** The rosters among the subsections of each of `parents`. `undefined` stands for the file. */
export function headingRosters(
  { placed, sections }: Outline,
  parents: ReadonlySet<PlacedSection | undefined>,
): Roster[] {
  if (!parents.size) return [];
  const subsections = new Map<PlacedSection | undefined, Subsection[]>(
    [...parents].map((parent) => [parent, []]),
  );
  placed.forEach((section, index) => {
    const siblings = subsections.get(section.parent);
    const [heading, extent] = siblings ? [headingOf(section), sections[index - 1]?.span] : [];
    if (!heading || !extent) return;
    siblings?.push({ section, heading, extent });
    if (parents.has(section.parent)) subsections.set(section, []);
  });

  /** An entry at its place, with the fields that its subsections hold. */
  const placeEntry = (entry: Entry, { section, extent }: Subsection): Entry => {
    const below = subsections.get(section)?.flatMap(({ heading }) => heading.asField ?? []) ?? [];
    const fields = [...entry.fields, ...below];
    const description = dutiesIn(fields) ?? entry.description;
    return { ...entry, span: shift(entry.span, section.offset), extent, fields, description };
  };

  /** True for a title such as "Lead agent" over the sections of the agents themselves. */
  const titlesAgents = ({ content }: PlacedSection, name: string, below: readonly Subsection[]) =>
    most(
      below,
      ({ heading, section }) =>
        section.content.title?.form === 'heading' && heading.byTitle !== undefined && isJob(heading.byTitle),
    ) &&
    (!content.lines.length || nameScore(name) < NAME_SCORE.job);

  return [...parents].flatMap((parent): Roster[] => {
    const children = subsections.get(parent) ?? [];
    const siblings = children.flatMap((child): Sibling[] => {
      const { section, heading } = child;
      if (!heading.byTitle) return [];
      const entry = placeEntry(heading.byTitle, child);
      const kind = section.content.title?.kind;
      return [
        {
          entry,
          heading,
          kind,
          titlesAgents: titlesAgents(section, entry.name, subsections.get(section) ?? []),
        },
      ];
    });
    const byField = children.flatMap((child) =>
      child.heading.byField ? placeEntry(child.heading.byField, child) : [],
    );
    const above = { titleScore: titleScoreOf(parent), title: parent?.content.title?.title ?? '' };
    return [
      { ...above, notation: 'field', entries: byField },
      { ...above, notation: 'heading', entries: judgeSiblings(siblings, above.titleScore) },
    ];
  });
}
