import { isLine, type Line } from '../../../syntax';
import type { Section } from '../../sections';
import { aliasIn, labelOfPhrase, nameOfPhrase } from '../names/label';
import { LIKENESS, likenessOf, saysAgent } from '../names/likeness';
import { ANNOUNCED, announcedIn } from './announcement';
import { entryOf, fieldOf, type Candidate, type Entry, type RosterReader } from './candidate';

const MOST_LINES_OF_A_PROFILE = 40;

/** The lines of a section, with the titles of its subsections, which are often its fields. */
export function bodyOf({ blocks, children }: Section): Line[] {
  const below = children
    .slice(0, MOST_LINES_OF_A_PROFILE)
    .flatMap(({ line, blocks: [first] }) => (fieldOf(line.phrase) ? [line, first] : line));
  return [...blocks.slice(0, MOST_LINES_OF_A_PROFILE), ...below].filter(isLine);
}

interface Profile {
  readonly section: Section;
  readonly entry: Entry;
  /** The label that its body opens with. The profiles of one roster tend to follow one pattern. */
  readonly opening: string | undefined;
}

/** A title such as "Lead agent" over the sections of the agents themselves. */
function isAGroup({ blocks, children }: Section, title: string): boolean {
  const isAgent = ({ line, form }: Section) =>
    form === 'heading' && nameOfPhrase(line.phrase)?.likeness === LIKENESS.sure;
  const agents = children.filter(isAgent).length;
  return agents * 2 > children.length && (!blocks.length || likenessOf(title) < LIKENESS.sure);
}

function readProfile(section: Section): Profile[] {
  const naming = section.lead === undefined && !section.namesTheFile && nameOfPhrase(section.line.phrase);
  if (!naming || section.line.phrase.text.endsWith('?') || isAGroup(section, naming.text)) return [];
  const body = bodyOf(section);
  // In "Atlas: Release Engineer" the second half is a name too.
  const byname = aliasIn(naming.rest.text).filter((alias) => likenessOf(alias) >= LIKENESS.likely);
  const likeness = Math.max(naming.likeness, ...(section.kind ? [] : byname.map(likenessOf)));
  const named = { ...naming, likeness, aliases: [...naming.aliases, ...byname] };
  const entry = entryOf(section.line, named, body.length ? '' : naming.rest.text, body, section.span);
  const label = body[0] && labelOfPhrase(body[0].phrase);
  return [{ section, entry, opening: label?.setOff ? label.text : undefined }];
}

function readSiblings(siblings: readonly Section[]): Candidate[] {
  const profiles = siblings.flatMap(readProfile);
  const parent = siblings[0]?.parent;
  const announced = profiles.length ? announcedIn(parent) : ANNOUNCED.not;
  const isEvident = ({ entry: { likeness, profile, name }, section }: Profile) =>
    section.kind === 'supervisor' && !profile && !saysAgent(name) && announced < ANNOUNCED.likely
      ? false
      : likeness + profile >= LIKENESS.sure || (likeness + profile >= LIKENESS.likely && !section.kind);
  const evident = profiles.filter(isEvident);
  const openings = new Set(evident.map(({ opening }) => opening));
  const takesAll = announced >= ANNOUNCED.likely && (evident.length * 2 < profiles.length || !evident.length);
  const belongs = (profile: Profile) =>
    isEvident(profile) ||
    (profile.opening !== undefined && openings.has(profile.opening)) ||
    (profile.section.kind === 'supervisor' &&
      evident.length > 1 &&
      profile.entry.likeness === LIKENESS.sure) ||
    (announced >= ANNOUNCED.likely && !profile.section.kind && (takesAll || profile.entry.likeness > 0));
  const entries = profiles.filter(belongs).map(({ entry }) => entry);
  return entries.length
    ? [{ notation: 'heading', entries, announced, section: parent, incidental: false }]
    : [];
}

/** A section for each agent. They may stand among other sections, so each must look the part. */
export const headingRosters: RosterReader = ({ sections }) =>
  [sections.filter(({ parent }) => !parent), ...sections.map(({ children }) => children)].flatMap(
    readSiblings,
  );
