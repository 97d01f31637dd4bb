import { isLine, memoize, type Line, type Phrase } from '../../syntax';
import { labelOfPhrase } from '../names/label';
import { wordFrom } from '../names/words';
import type { Passage } from '../passages';
import { chainsOf } from './chains';
import { impliedEnd, isDeclaredEnd, type HandoffReader, type Link } from './link';
import type { Scene } from './scene';
import { termsOf } from './terms';
import { directionOf } from './topics';
import { readValue, type Value } from './values';
import { GOODS, LINKING_WORDS } from './vocabulary';

/** "Hands off to" is followed by a name. "Handoff" and "Next" may be followed by anything. */
const EXPECTS_A_NAME = /(?:off|over|delegates?|escalates?) to$|^(?:invoked|called) by$|^next agent$/i;

const goodsOf = memoize((phrase: Phrase) => GOODS.of(labelOfPhrase(phrase)?.words ?? []));

const directionOfField = memoize((phrase: Phrase) => {
  const goods = goodsOf(phrase);
  return goods ? (goods === 'input' ? 'from' : 'to') : directionOf(phrase);
});

/** The value on the field's own line, or the lines below it. */
function valuesOf({ block: line, children, section }: Passage<Line>): [Line, number][] {
  const rest = labelOfPhrase(line.phrase)?.rest;
  if (rest?.text) return [[line, rest.start]];
  const below = section?.line === line ? section.blocks : children.map(({ block }) => block);
  return below.filter(isLine).map((one) => [one, 0]);
}

/** In "the plan from Planner", whoever follows the preposition. */
function afterPreposition(scene: Scene, line: Line, from: number, wanted: 'from' | 'to'): Value {
  const names = scene.names(line);
  const { words, text } = names;
  const prepositions = LINKING_WORDS.all(words, wordFrom(words, from)).filter(
    ({ meaning }) => meaning === wanted,
  );
  const ends = prepositions.flatMap(({ next }) => names.row(words[next]?.start ?? text.length));
  const remark = prepositions.length === 1 ? text.slice(from, words[prepositions[0]?.first ?? 0]?.start) : '';
  return { ends: ends.filter((found) => isDeclaredEnd(found) && found.distinct), remark };
}

function readField(scene: Scene, field: Passage<Line>): Link[] {
  const { phrase } = field.block;
  const [goods, direction, owner] = [goodsOf(phrase), directionOfField(phrase), scene.ownerOf(field)];
  if (!owner || scene.isForbidden(field)) return [];
  const label = labelOfPhrase(phrase)?.text ?? '';

  return valuesOf(field).flatMap(([line, from]): Link[] => {
    if (chainsOf(line.phrase).length) return [];
    const isReverse = direction === 'from';
    const side = isReverse ? 'from' : 'to';
    const stated = goods ? undefined : readValue(scene, line, from, EXPECTS_A_NAME.test(label));
    const opensWithNames = stated?.ends[0] !== undefined && stated.ends[0].start <= from + 'the @'.length;
    const prepositional = opensWithNames ? undefined : afterPreposition(scene, line, from, side);
    const contrary =
      opensWithNames || goods ? [] : afterPreposition(scene, line, from, isReverse ? 'to' : 'from').ends;
    const value = prepositional?.ends.length || !stated || contrary.length ? prepositional : stated;
    if (!value) return [];
    const terms = termsOf(termsOf(label).condition, value.remark);
    const own = [impliedEnd(owner)];
    return [
      {
        ...terms,
        escalates: terms.escalates || direction === 'escalation',
        senders: isReverse ? value.ends : own,
        receivers: isReverse ? own : value.ends,
        clear: opensWithNames,
        notation: 'field',
        span: line.span,
        list: field.block.span.start,
      },
    ];
  });
}

/** Under an agent: "Hands off to: QA", or the other way round, "Invoked by: Planner". */
export const fieldHandoffs: HandoffReader = (scene) =>
  scene.passages.lines
    .filter(({ block }) => directionOfField(block.phrase))
    .flatMap((passage) => readField(scene, passage));
