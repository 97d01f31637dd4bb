import { memoize, type Inline, type Phrase, type Span } from '../../../syntax';
import { bareName, excerptOf, nameOfPhrase, type Naming } from '../../names/label';
import { isName, nameScore } from '../../names/name-score';
import { foldName } from '../../names/words';
import { entryOf, type Entry } from './candidate';

const JOINS_NAMES = /^(?: ?[/,&+、] ?|,? (?:and|e|y|et|und|и) )$/;
const ENDS_THE_LABEL = /^ ?(?:$|[:(]|[-–—] )/;

/** The names that open a phrase together, each in its own bold or code: "`ios` / `web`: build the apps". */
export const jointNames = memoize((phrase: Phrase): readonly Naming[] => {
  const { text, marks } = phrase;
  const first = marks.length > 1 ? nameOfPhrase(phrase) : undefined;
  if (!first) return [];
  const run: Span[] = [];
  for (const mark of marks) {
    const last = run.at(-1);
    const isNext = last
      ? mark.start > last.end && JOINS_NAMES.test(text.slice(last.end, mark.start))
      : mark.start <= first.start && mark.end >= first.end;
    if (isNext) run.push(mark);
    else if (mark.start >= (last ?? first).end) break;
  }
  const names = run.map(({ start, end }) => bareName(excerptOf(text, start, end)));
  const isALabel = names.length > 1 && ENDS_THE_LABEL.test(text.slice(run.at(-1)?.end));
  return isALabel && names.every((name) => isName(name.text))
    ? names.map((name) => ({ ...name, aliases: [], score: nameScore(name.text) }))
    : [];
});

/** An item or a row, as it was read for the first name in it. */
export interface Listed {
  readonly inline: Inline;
  readonly entry: Entry;
}

/** Gives an entry to each name in a shared item or row, unless that name has one of its own. */
export function withCompanions(listed: readonly Listed[]): Entry[] {
  const alone = listed.filter(({ inline }) => !jointNames(inline.phrase).length);
  if (alone.length === listed.length) return listed.map(({ entry }) => entry);
  const named = new Set(alone.map(({ entry }) => foldName(entry.name)));
  const isNew = ({ text }: Naming) => !named.has(foldName(text)) && named.add(foldName(text));
  return listed.flatMap(({ inline, entry }) => {
    const names = jointNames(inline.phrase);
    if (!names.length) return entry;
    return names.filter(isNew).map((naming) => ({
      ...entryOf(inline, naming, entry.description, [], entry.extent),
      profile: entry.profile,
      isCompanion: naming !== names[0],
    }));
  });
}
