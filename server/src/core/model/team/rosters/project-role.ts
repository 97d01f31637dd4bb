import { linesOf, type Section } from '../../sections';
import { labelOfPhrase, nameOfPhrase } from '../names/label';
import { LIKENESS, namesAPerson } from '../names/likeness';
import { isCapitalised } from '../names/words';
import { entryOf, type Entry } from './candidate';
import { enumeratedNames } from './inline';

/** Whoever a project-role section names, on either side of the colon: "Owner: Data Architect or Dana". */
export function peopleIn(section: Section): Entry[] {
  return linesOf(section).flatMap((line) => {
    const { phrase } = line;
    const [label, role] = [labelOfPhrase(phrase), nameOfPhrase(phrase)];
    if (!label?.setOff) return [];
    const isRole = role !== undefined && (role.likeness >= LIKENESS.likely || namesAPerson(role.text));
    const holders = enumeratedNames(phrase.text.replaceAll(' or ', ' ;  '), label.rest.start).filter(
      ({ text, likeness }) => isCapitalised(text) && (isRole || likeness >= LIKENESS.likely),
    );
    return [
      ...(isRole ? [entryOf(line, role, label.rest.text, [], line.span)] : []),
      ...holders.map((holder) => entryOf(line, holder, label.text, [], line.span)),
    ];
  });
}
