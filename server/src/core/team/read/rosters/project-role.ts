import { memoize, type Phrase } from '../../../syntax';
import { linesOf, type Section } from '../../../sections';
import { labelOfPhrase, nameOfPhrase } from '../../names/label';
import { NAME_SCORE, namesAPerson } from '../../names/name-score';
import { isCapitalised } from '../../names/words';
import { entryOf, type Entry } from './candidate';
import { enumeratedNames } from './inline';

const peopleOfPhrase = memoize((phrase: Phrase) => {
  const [label, role] = [labelOfPhrase(phrase), nameOfPhrase(phrase)];
  if (!label?.setOff) return [];
  const isRole = role !== undefined && (role.score >= NAME_SCORE.doer || namesAPerson(role.text));
  const holders = enumeratedNames(phrase.text, label.rest.start).filter(
    ({ text, score }) => isCapitalised(text) && (isRole || score >= NAME_SCORE.doer),
  );
  return [
    ...(isRole ? [{ naming: role, description: label.rest.text }] : []),
    ...holders.map((naming) => ({ naming, description: label.text })),
  ];
});

/** Whoever a project-role section names, on either side of the colon: "Owner: Data Architect or Dana". */
export const peopleIn = (section: Section): Entry[] =>
  linesOf(section).flatMap((line) =>
    peopleOfPhrase(line.phrase).map(({ naming, description }) =>
      entryOf(line, naming, description, [], line.span),
    ),
  );
