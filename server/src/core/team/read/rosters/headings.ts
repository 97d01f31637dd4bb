import { isLine, memoize, type Block, type Line, type Phrase } from '../../../syntax';
import type { Section } from '../../../sections';
import { aliasIn, labelOfPhrase, nameOfPhrase, type Naming } from '../../names/label';
import { NAME_SCORE, nameScore, saysAgent } from '../../names/name-score';
import { ANNOUNCED, announcedIn } from './announcement';
import { entryOf, fieldOf, type Candidate, type Entry, type RosterReader } from './candidate';

const CODE_NAME = /^[A-Za-z][\w.-]*(?: [A-Z][\w-]*)?$/;
const FIRST_LINES = 4;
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
  /** What its title has besides the name, such as a number before it or brackets after. */
  readonly form: string;
}

/** In "Atlas: Release Engineer" the second half is a name too. */
const withBynames = memoize((phrase: Phrase): Naming | undefined => {
  const naming = nameOfPhrase(phrase);
  const [byname] = aliasIn(naming?.rest.text ?? '');
  if (!naming || !byname || nameScore(byname) < NAME_SCORE.doer) return undefined;
  const score = Math.max(naming.score, nameScore(byname));
  return { ...naming, score, aliases: [...naming.aliases, byname] };
});

/** A title such as "Lead agent" over the sections of the agents themselves. */
function isAGroup({ blocks, children }: Section, title: string): boolean {
  const isAgent = ({ line, form }: Section) =>
    form === 'heading' && nameOfPhrase(line.phrase)?.score === NAME_SCORE.job;
  if (!children.length) return false;
  const agents = children.filter(isAgent).length;
  return agents * 2 > children.length && (!blocks.length || nameScore(title) < NAME_SCORE.job);
}

function readProfile(section: Section, announced: number): Profile[] {
  const naming = section.lead === undefined && !section.namesTheFile && nameOfPhrase(section.line.phrase);
  if (!naming || section.line.phrase.text.endsWith('?') || isAGroup(section, naming.text)) return [];
  const isPromising = announced >= ANNOUNCED.likely || hasASign(section);
  const body = isPromising ? bodyOf(section) : section.blocks.slice(0, 1).filter(isLine);
  if (!body.length && section.form !== 'heading') return [];
  const bynamed = withBynames(section.line.phrase) ?? naming;
  const named = section.kind ? { ...bynamed, score: naming.score } : bynamed;
  const said = isPromising ? undefined : body[0]?.phrase.text;
  const entry = entryOf(
    section.line,
    named,
    said ?? (body.length ? '' : naming.rest.text),
    body,
    section.span,
  );
  const label = body[0] && labelOfPhrase(body[0].phrase);
  const form = (naming.start > 0 ? 'prefix' : '') + (naming.qualifier ? 'brackets' : '');
  return [{ section, entry, form, opening: label?.setOff ? label.text : undefined }];
}

function isEvident({ entry: { score, profile, name }, section }: Profile, announced: number): boolean {
  const isSupervisorSection = section.kind === 'supervisor' && !profile && !saysAgent(name);
  if (isSupervisorSection && announced < ANNOUNCED.likely) return false;
  return score + profile >= (section.kind ? NAME_SCORE.job : NAME_SCORE.doer);
}

/** Those who look the part, and those who are written as they are. */
function membersAmong(profiles: readonly Profile[], announced: number): Profile[] {
  const evident = new Set(profiles.filter((profile) => isEvident(profile, announced)));
  const openings = new Set([...evident].map(({ opening }) => opening));
  const [form, otherForm] = new Set([...evident].map((profile) => profile.form));
  const areMost = evident.size * 2 >= profiles.length;
  return profiles.filter((profile) => {
    const { entry, section, opening } = profile;
    if (evident.has(profile) || (opening !== undefined && openings.has(opening))) return true;
    if (section.kind === 'supervisor') return evident.size > 1 && entry.score === NAME_SCORE.job;
    // Among agents, "Test Runner" is one more, although elsewhere it would title a section on testing.
    if (section.kind) return areMost && announced >= ANNOUNCED.likely && entry.score >= NAME_SCORE.doer;
    if (entry.score + entry.profile > 0) return areMost || announced >= ANNOUNCED.likely;
    if (announced < ANNOUNCED.likely) return false;
    return areMost ? form !== '' && !otherForm && profile.form === form : CODE_NAME.test(entry.name);
  });
}

/** A quick look, which spares most sections a reading. */
function hasASign({ line: { phrase }, blocks }: Section): boolean {
  const naming = nameOfPhrase(phrase);
  if (!naming) return false;
  const statesDuties = (block: Block) => isLine(block) && fieldOf(block.phrase)?.meaning === 'duty';
  return (
    naming.score > NAME_SCORE.neutral ||
    withBynames(phrase) !== undefined ||
    blocks.slice(0, FIRST_LINES).some(statesDuties)
  );
}

function readSiblings(siblings: readonly Section[]): Candidate[] {
  const section = siblings[0]?.parent;
  const announced = announcedIn(section);
  if (announced < ANNOUNCED.likely && !siblings.some(hasASign)) return [];
  const profiles = siblings.flatMap((sibling) => readProfile(sibling, announced));
  const entries = membersAmong(profiles, announced).map(({ entry }) => entry);
  const possible = profiles.map(({ entry }) => entry);
  return [{ notation: 'heading', entries, possible, announced, section, incidental: false }];
}

/** A section for each agent. They may stand among other sections, so each must look the part. */
export const headingRosters: RosterReader = ({ sections }) =>
  [sections.filter(({ parent }) => !parent), ...sections.map(({ children }) => children)]
    .filter((siblings) => siblings.length)
    .flatMap(readSiblings);
