import { isLine, type Line } from '../../syntax';
import { labelOfPhrase } from '../names/label';
import type { Passage } from '../passages';
import { chainsOf } from './chains';
import { predicatesOf, type Predicate } from './clauses';
import type { Found } from './ends';
import { impliedEnd, isDeclaredEnd, type End, type HandoffReader, type Link } from './link';
import { subjectsOf } from './parties';
import type { Scene } from './scene';
import { termsOf } from './terms';

const LEAVES_THE_RECEIVER_OPEN = / to(?: the following(?: \w+)?)?:$/;

/** "Returns:" introduces things, and "returns it to:" people. */
const awaitsReceivers = ({ verb, agent }: Predicate, text: string) =>
  agent === undefined &&
  (verb === 'hands' ||
    verb === 'calls' ||
    verb === 'escalates' ||
    (verb === 'passes' && LEAVES_THE_RECEIVER_OPEN.test(text)));

/** "Tester: the new cases", or "new cases → Tester". */
function receiversOf(scene: Scene, item: Line): Found[] {
  const names = scene.names(item);
  const label = labelOfPhrase(item.phrase);
  const [arrow, another] = chainsOf(item.phrase)[0]?.arrows ?? [];
  if (!label || another) return [];
  const opening = names
    .row(label.start)
    .filter((found) => isDeclaredEnd(found) && (found.distinct || found.match === 'exact'));
  const pointedAt = arrow ? names.row(arrow.end).filter(isDeclaredEnd) : [];
  if (pointedAt.length) return opening.length ? [] : pointedAt;
  return names.hasWords(opening.at(-1)?.end ?? label.start, label.end) ? [] : opening;
}

function sendersOf(scene: Scene, introduction: Passage<Line>, predicate: Predicate): readonly End[] {
  const names = scene.names(introduction.block);
  if (names.scan(predicate.end).length) return [];
  const subjects = subjectsOf(names, predicate, new Set());
  const owner = subjects.length ? undefined : scene.ownerOf(introduction);
  return owner ? [impliedEnd(owner)] : subjects;
}

function readIntroduction(scene: Scene, introduction: Passage<Line>): Link[] {
  const { block: line, children, section } = introduction;
  const predicate = predicatesOf(line.phrase).at(-1);
  if (predicate?.sentence.end !== line.phrase.text.length || !awaitsReceivers(predicate, line.phrase.text))
    return [];
  const senders = scene.isForbidden(introduction) ? [] : sendersOf(scene, introduction, predicate);
  const below = section?.line === line ? section.blocks : children.map(({ block }) => block);
  return below
    .filter(isLine)
    .filter(({ marker }) => marker && senders.length)
    .map((item) => {
      const receivers = receiversOf(scene, item);
      return {
        ...termsOf(item.phrase.text.slice(receivers.at(-1)?.end)),
        escalates: predicate.verb === 'escalates',
        senders,
        receivers,
        clear: false,
        notation: 'sentence',
        span: item.span,
        list: line.span.start,
      };
    });
}

/** A sentence that leaves its receivers to the list below it: "Planner delegates to:". */
export const delegationHandoffs: HandoffReader = (scene) =>
  scene.passages.lines
    .filter(({ block }) => block.phrase.text.endsWith(':'))
    .flatMap((passage) => readIntroduction(scene, passage));
