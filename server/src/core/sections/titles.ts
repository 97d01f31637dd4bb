import { isLine, isNumbered, type Block, type Line, type Syntax } from '../syntax';
import { configuredTopic, type ExtraTitles } from './classify';
import type { SectionKind } from './kinds';
import { headingShape, plainShape, type TitleShape } from './title-shape';

/** `label` is `Label:` alone on its line, and `inline` is `Label: text`. */
export type TitleForm = 'heading' | 'bold' | 'numbered' | 'bare' | 'label' | 'inline';

export interface Title {
  readonly line: Line;
  readonly shape: TitleShape;
  readonly form: TitleForm;
  readonly kinds: readonly SectionKind[];
  /** A heading's own level. Plain titles rank below every heading. */
  readonly level: number;
}

interface Candidate extends Title {
  readonly previous: Block | undefined;
  readonly next: Block | undefined;
}

const PLAIN_LEVEL = 7;
const MOST_STRANGE_WORDS_IN_A_HEADING = 2;
const MOST_WORDS_IN_AN_UNKNOWN_TITLE = 6;
/** As `Label: text` these are fields of an agent far more often than sections. */
const FIELD_NAMES =
  /^(?:roles?|tools?|personas?|memory|context|mission|commands?|scripts?|permissions?|api|tests?|team|pr)$/i;

/** Finds the lines that are titles. Plain ones are judged together with the others under the same heading. */
export function findTitles({ blocks }: Syntax, extra: ExtraTitles): Title[] {
  const titles: Title[] = [];
  let heading: Title | undefined;
  let candidates: Candidate[] = [];
  const closeScope = () => {
    if (!candidates.length) return;
    for (const title of choosePlainTitles(candidates, heading)) titles.push(title);
    candidates = [];
  };

  blocks.forEach((line, index) => {
    if (!isLine(line) || line.quoted) return;
    if (line.heading) {
      closeScope();
      const shape = headingShape(line.phrase);
      const kinds = kindsOf(shape, extra, MOST_STRANGE_WORDS_IN_A_HEADING);
      titles.push((heading = { line, shape, form: 'heading', kinds, level: line.heading }));
      return;
    }
    const shape = line.indent < 4 && (!line.marker || isNumbered(line)) ? plainShape(line.phrase) : undefined;
    if (!shape) return;
    candidates.push({
      line,
      shape,
      form: formOf(line, shape),
      kinds: kindsOf(shape, extra, 0),
      level: PLAIN_LEVEL,
      previous: blocks[index - 1],
      next: blocks[index + 1],
    });
  });
  closeScope();
  return titles;
}

function kindsOf(
  { title, topic }: TitleShape,
  extra: ExtraTitles,
  mostStrangeWords: number,
): readonly SectionKind[] {
  const { kinds, strangeWords } = configuredTopic(title, extra) ?? topic;
  return strangeWords <= mostStrangeWords ? kinds : [];
}

function formOf(line: Line, shape: TitleShape): TitleForm {
  if (shape.lead !== undefined) return 'inline';
  if (isNumbered(line)) return 'numbered';
  if (shape.bold) return 'bold';
  return shape.colon ? 'label' : 'bare';
}

function choosePlainTitles(candidates: readonly Candidate[], heading: Title | undefined): Title[] {
  const named = candidates.filter((one) => one.kinds.length && !isContent(one, heading));
  const numbered = inRisingOrder(named.filter((one) => isNumbered(one.line)));
  const numbersAreTitles = [...numbered].filter((one) => one.form === 'numbered' && !isStep(one)).length >= 3;
  const known = new Set(
    named.filter((one) => !isNumbered(one.line) || (numbersAreTitles && numbered.has(one))),
  );
  const knownTitleLines = new Set<Block | undefined>(
    [...known].filter((one) => one.form !== 'inline').map((one) => one.line),
  );
  const uses = new Map<TitleForm, number>();
  for (const { form } of known) uses.set(form, (uses.get(form) ?? 0) + 1);
  const isHabit = (form: TitleForm) => (uses.get(form) ?? 0) > 1;

  return candidates.flatMap((candidate): Title[] => {
    if (known.has(candidate)) return [candidate];
    if (candidate.form === 'inline') return [];
    const opensASection = knownTitleLines.has(candidate.previous);
    if (isHabit(candidate.form) && !opensASection && standsAlone(candidate)) {
      return [{ ...candidate, kinds: kindsOf(candidate.shape, {}, 1) }];
    }
    const isSubtitle = candidate.form === 'bold' && !candidate.line.continues;
    return isSubtitle ? [{ ...candidate, kinds: [], level: PLAIN_LEVEL + (known.size ? 1 : 0) }] : [];
  });
}

/** The right words in the wrong place: a field among fields, or the tail of a wrapped sentence. */
function isContent({ line, shape, form, previous, next }: Candidate, heading: Title | undefined): boolean {
  if (form !== 'inline')
    return (
      line.continues &&
      (line.indent > 0 || (/^\p{Ll}+$/u.test(shape.title) && !hasBullet(next) && !shape.colon))
    );
  if (line.indent > 0 || FIELD_NAMES.test(shape.title)) return true;
  if (heading && heading.level > 1 && !heading.kinds.length) return true;
  const isProject = shape.topic.kinds.includes('project-role');
  const amongFields =
    (line.continues && isField(previous)) || (isField(next) && isLine(next) && next.continues);
  return amongFields && !isProject;
}

const hasBullet = (block: Block | undefined) => isLine(block) && block.marker !== '' && !isNumbered(block);

function isField(block: Block | undefined): boolean {
  const shape = isLine(block) && !block.marker && !block.heading ? plainShape(block.phrase) : undefined;
  return shape?.lead !== undefined && (shape.topic.strangeWords > 0 || !shape.topic.kinds.length);
}

/** Steps inside a numbered section start again from one. */
function inRisingOrder(candidates: readonly Candidate[]): Set<Candidate> {
  const rising = new Set<Candidate>();
  let highest = 0;
  for (const candidate of candidates) {
    const number = parseInt(candidate.line.marker);
    if (number >= highest) rising.add(candidate);
    highest = Math.max(highest, number);
  }
  return rising;
}

const isTopNumber = (block: Block | undefined) => isLine(block) && isNumbered(block) && block.indent === 0;

const isStep = ({ previous, next }: Candidate) => isTopNumber(next) || (!next && isTopNumber(previous));

/** Whether a line with no telling words is set off as the file's titles are. */
function standsAlone(candidate: Candidate): boolean {
  const { line, shape, form, next } = candidate;
  if (line.indent > 0 || shape.title.split(' ').length > MOST_WORDS_IN_AN_UNKNOWN_TITLE) return false;
  if (form === 'numbered') return !isStep(candidate);
  return hasBullet(next) || (!line.continues && !(isLine(next) && next.continues));
}
