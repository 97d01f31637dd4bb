import { isLine, memoize, type Phrase } from '../../../syntax';
import type { Section } from '../../../sections';
import { bareName, excerptOf, nameOfPhrase, type Naming } from '../../names/label';
import { isName, nameScore } from '../../names/name-score';
import { wordsIn } from '../../names/words';
import { announcedIn } from './announcement';
import { entryOf, type Candidate, type Entry, type RosterReader } from './candidate';
import { bodyOf } from './headings';
import { FIELDS } from './vocabulary';

const FIELD = /(?:^|[·|] )([^·|:]{2,12}): ?([^·|(,]{1,60})/g;
const FIRST_LINES = 4;

const nameFieldOf = memoize(({ text }: Phrase): Naming | undefined => {
  if (!text.includes(':')) return undefined;
  for (const { 0: field, 1: label = '', 2: value = '', index } of text.matchAll(FIELD)) {
    const start = index + field.length - value.length;
    const name = bareName(excerptOf(text, start, start + value.trimEnd().length));
    if (FIELDS.of(wordsIn(label)) === 'name' && isName(name.text))
      return { ...name, aliases: [], score: nameScore(name.text) };
  }
  return undefined;
});

function readSection(section: Section): Entry[] {
  for (const line of section.blocks.slice(0, FIRST_LINES).filter(isLine)) {
    const naming = nameFieldOf(line.phrase);
    if (!naming) continue;
    const title = nameOfPhrase(section.line.phrase);
    const named = {
      ...naming,
      aliases: title ? [title.text] : [],
      score: Math.max(naming.score, title?.score ?? 0),
    };
    return [entryOf(line, named, '', bodyOf(section), section.span)];
  }
  return [];
}

/** A section for each agent, whose title is a description and whose name is in a `name:` field. */
export const nameFieldRosters: RosterReader = ({ sections }) =>
  sections
    .filter(({ children }) => children.length)
    .flatMap((section): Candidate[] => {
      const entries = section.children.flatMap(readSection);
      return entries.length
        ? [{ notation: 'field', entries, announced: announcedIn(section), section, incidental: false }]
        : [];
    });
