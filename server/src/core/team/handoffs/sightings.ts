import type { Span } from '../../syntax';
import type { Directory, Resolution } from '../names/directory';
import { isName, NAME_SCORE, nameScore, namesAPerson } from '../names/name-score';
import { EVERYONE, NAME_WORDS, SMALL_WORDS } from '../names/vocabulary';
import { isCapitalised, wordFrom } from '../names/words';
import { ANYONE, type Mention } from '../team';
import type { Standing } from './link';
import { PLACES } from './vocabulary';
import type { Wording } from './wording';

export interface Known {
  readonly team: Directory;
  /** Those whom a project-role section names. */
  readonly people: Directory;
}

/**
 * A name in a phrase. The span indexes its text, and takes in a trailing "agent" or file type. It holds no place
 * in the file and no agent, so it stays true for as long as the phrase and the team's names do.
 */
export interface Sighting extends Span {
  readonly standing: Standing;
  readonly name: string;
  /** What the team calls its bearer. */
  readonly bearer?: string;
  readonly match?: Mention['match'];
  /** It is written as a name is, and not as an ordinary word. */
  readonly distinct: boolean;
}

const INSIDE_A_NAME = /^(?:[ _.'/-]?| [&+/] )$/;
const PROMPT_FILE = /^(?:\.agent)?\.md\b/;
const BETWEEN_NAMES = /^[^\p{L}\p{N}:;.(]{0,4}(?:\([^()]{0,80}\))?[^\p{L}\p{N}:;.()]{0,8}/u;
const ASIDE = /\(.*\)/;
const SEPARATES = /[,/+&|、·║∥‖]| {2}|\] ?\[/;
const RUNS_ON = /^ (?!and |or )\w/;
const ORDINARY_WORD = /^[A-Z]?[a-z]+$/;
const PEOPLE = /^on-?call\b|. Team$/i;
const FILLERS = ['summons', 'qualifier', 'article', 'qualifier'];
const ABBREVIATION = /^[A-Z]{2,3}$/;
const A_VERB_FOLLOWS = /^ (?:[a-z]+s|must|should|may|will|can|to|for|if|when|with)\b/;
const IDENTIFIER = /[-_]/;
const MOST_NAMES_IN_A_ROW = 100;
const LONGEST_GAP = 100;

const borneBy = ({ agent, match }: Resolution) => ({ bearer: agent.name, match });

function declaredAt(line: Wording, { team }: Known, first: number, limit: number): Sighting | undefined {
  let found = team.lexicon.at(line.words, first, limit);
  if (!found || line.isGlued(first)) return undefined;
  // Punctuation parts the words of a name, unless the roster spells it so: R&D, C++ Dev.
  const verbatim =
    found.meaning.match === 'exact' ? line.spelling(first, found.meaning.agent.name) : undefined;
  for (let index = first + 1; !verbatim && found && index < found.next; index += 1)
    if (!INSIDE_A_NAME.test(line.gapBefore(index))) found = team.lexicon.at(line.words, first, index);
  const span = found && (verbatim ?? line.extent(first, found.next));
  if (!found || !span || line.opensAPath(span)) return undefined;

  const [name, after] = [line.text.slice(span.start, span.end), line.after(span)];
  const title = NAME_WORDS.at(line.words, found.next, limit);
  const isTitled =
    title?.meaning === 'agent' && line.gapBefore(found.next).length < 2 && !PROMPT_FILE.test(after);
  // "Design the schema" and "UI wiring" name nobody, whoever has those words in their name.
  const isWord =
    found.meaning.partial &&
    RUNS_ON.test(after) &&
    (ORDINARY_WORD.test(name) || (ABBREVIATION.test(name) && !A_VERB_FOLLOWS.test(after))) &&
    !line.isMarked(span) &&
    nameScore(name) < NAME_SCORE.doer;
  const isTheSubject = first === 0 && verbatim !== undefined && A_VERB_FOLLOWS.test(after);
  return {
    ...borneBy(found.meaning),
    standing: 'declared',
    name,
    start: span.start,
    end: isTitled
      ? line.extent(first, title.next).end
      : span.end + (PROMPT_FILE.exec(after)?.[0].length ?? 0),
    distinct: isTitled || isTheSubject || (!isWord && line.isDistinct(span, found.meaning.match === 'loose')),
  };
}

function nameAt(line: Wording, known: Known, first: number, limit: number): Sighting | undefined {
  const next = line.endOfName(first, limit);
  const span = line.extent(first, next);
  if (line.isPlaceholder(span)) return undefined;
  const declared = declaredAt(line, known, first, limit);
  if ((declared && declared.end >= span.end) || line.opensAPath(span)) return declared;

  const { team, people } = known;
  const name = line.text.slice(span.start, span.end);
  const written = { ...span, name, distinct: true };
  const [agent, person, doer] = [team.resolve(name), people.resolve(name), team.doerOf(name)];
  if (agent)
    return { ...written, ...borneBy(agent), standing: 'declared', distinct: line.isDistinct(span, true) };
  if (person ?? (namesAPerson(name) || PEOPLE.test(name)))
    return { ...written, ...(person && borneBy(person)), standing: 'person' };
  if (doer) return { ...written, bearer: doer.name, standing: 'activity', distinct: false };
  if (name.length < 2 || !isName(name) || team.isAmbiguous(name) || PLACES.of(line.words.slice(first, next)))
    return declared;

  const isAddressed = line.text[span.start - 1] === '@';
  const distinct = isAddressed || isCapitalised(name) || line.isMarked(span) || IDENTIFIER.test(name);
  if (isAddressed || nameScore(name) === NAME_SCORE.job || (distinct && team.isMisspelling(name)))
    return { ...written, standing: 'unknown', distinct };
  return declared ?? (distinct ? { ...written, standing: 'doubtful' } : undefined);
}

/** Whoever is named at a word, past "run" and "the". */
function sightingAt(line: Wording, known: Known, first: number, limit: number): Sighting | undefined {
  const everyone = EVERYONE.at(line.words, first, limit);
  if (everyone && !declaredAt(line, known, first, limit)) {
    const standsAlone =
      everyone.next - first > 1 || everyone.next === limit || line.gapBefore(everyone.next) !== ' ';
    if (standsAlone)
      return { ...line.extent(first, everyone.next), standing: 'anyone', name: ANYONE, distinct: true };
  }
  let index = first;
  for (const filler of FILLERS) {
    const isFiller =
      SMALL_WORDS.ofWord(line.words[index]) === filler && line.gapBefore(index + 1).startsWith(' ');
    if (isFiller && index + 1 < limit && !declaredAt(line, known, index, limit)?.distinct) index += 1;
  }
  return nameAt(line, known, index, limit);
}

/** The names in a row from a place in the text: "the Planner, QA or a human". */
export function sightRow(line: Wording, known: Known, from: number, to: number): Sighting[] {
  const { words, text } = line;
  const row: Sighting[] = [];
  const limit = wordFrom(words, to);
  for (let index = wordFrom(words, from); index < limit && row.length < MOST_NAMES_IN_A_ROW;) {
    const sighting = sightingAt(line, known, index, limit);
    if (!sighting) break;
    row.push(sighting);
    const gap = BETWEEN_NAMES.exec(text.slice(sighting.end, sighting.end + LONGEST_GAP))?.[0] ?? '';
    index = wordFrom(words, sighting.end + gap.length);
    if (words[index]?.start !== sighting.end + gap.length) break;
    const conjunction = SMALL_WORDS.at(words, index, limit);
    if (conjunction?.meaning === 'conjunction') index = conjunction.next;
    else if (!SEPARATES.test(gap.replace(ASIDE, ''))) break;
  }
  return row;
}

/** Every declared agent who is distinctly named in a line. A "human reviewer" is not the Reviewer. */
export function sightAll(line: Wording, known: Known): Sighting[] {
  const { words } = line;
  const sightings: Sighting[] = [];
  for (let index = 0; index < words.length; index += 1) {
    const sighting = declaredAt(line, known, index, words.length);
    if (!sighting) continue;
    if (sighting.distinct && words[index - 1]?.key !== 'human') sightings.push(sighting);
    index = wordFrom(words, sighting.end) - 1;
  }
  return sightings;
}
