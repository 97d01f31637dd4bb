import { phraseOfText } from '../../syntax';
import { wordsIn } from '../names/words';
import { configuredIn } from '../settings';
import { impliedEnd, type HandoffReader, type Link } from './link';
import { termsOf } from './terms';
import { DIRECTIONS } from './vocabulary';

/** A setting of an agent in YAML or TOML, with its value on the same line: `handoff_to: [tester, reviewer]`. */
export const configHandoffs: HandoffReader = (scene) =>
  scene.passages.codes.flatMap(({ block: code }) =>
    configuredIn(code.listing).flatMap(({ start, settings }) =>
      settings.flatMap(({ key, span, values }): Link[] => {
        const [owner, direction] = [scene.declaredAt(code.offset + start), DIRECTIONS.of(wordsIn(key))];
        if (!owner || !direction) return [];
        const at = code.offset + span.start;
        const named = values
          .flatMap(({ text, start }) =>
            scene.names({ phrase: phraseOfText(text), offset: code.offset + start }).row(0, text.length),
          )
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
            span: { start: at, end: code.offset + span.end },
            list: at,
          },
        ];
      }),
    ),
  );
