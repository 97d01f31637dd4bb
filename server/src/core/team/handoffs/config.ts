import { wordsIn } from '../names/words';
import { configuredIn } from '../settings';
import { impliedEnd, type HandoffReader, type Link } from './link';
import { termsOf } from './terms';
import { DIRECTIONS } from './vocabulary';

const ITEM = /[^\s"',[\]][^"',[\]]*/g;

/** A setting of an agent in YAML or TOML, with its value on the same line: `handoff_to: [tester, reviewer]`. */
export const configHandoffs: HandoffReader = (scene) =>
  scene.passages.codes.flatMap(({ block: code }) =>
    configuredIn(code.listing).flatMap(({ start, settings }) =>
      settings.flatMap(({ phrase, offset, key, value }): Link[] => {
        const [owner, direction] = [scene.declaredAt(code.offset + start), DIRECTIONS.of(wordsIn(key))];
        if (!owner || !direction) return [];
        const at = code.offset + offset;
        const names = scene.names({ phrase, offset: at });
        const items = [...(phrase.text.slice(value).split('#', 1)[0] ?? '').matchAll(ITEM)];
        const named = items
          .flatMap(({ 0: item, index }) => names.row(value + index, value + index + item.length))
          .filter(({ standing }) => standing !== 'doubtful' && standing !== 'activity');
        const own = [impliedEnd(owner)];
        return [
          {
            ...termsOf(),
            escalates: direction === 'escalation',
            senders: direction === 'from' ? named : own,
            receivers: direction === 'from' ? own : named,
            clear: true,
            notation: 'field',
            span: { start: at, end: at + phrase.text.length },
            list: at,
          },
        ];
      }),
    ),
  );
