import type { Inline } from '../../syntax';
import type { Found } from './ends';
import { isDeclaredEnd } from './link';
import type { Scene } from './scene';
import { LINKING_WORDS } from './vocabulary';
import { wordFrom } from '../names/words';

export interface Value {
  readonly ends: readonly Found[];
  /** What it says besides the names. */
  readonly remark: string;
}

const NOBODY = /^(?:none|nobody|n\/a|no|not|never|nothing|only)\b/i;
const ENDS_THE_NAMES = /^\s*(?:$|[:;,.([]|[-–—] |(?:if|when|for|with|after|once)\b)/;

/** The names in a field or a cell. Only if it opens with them may it name someone whom the team does not know. */
export function readValue(scene: Scene, inline: Inline, from: number, trustsAnyName: boolean): Value {
  const names = scene.names(inline);
  const { text, words } = names;
  if (NOBODY.test(text.slice(from))) return { ends: [], remark: '' };
  const preposition = LINKING_WORDS.at(words, wordFrom(words, from));
  const start =
    preposition?.meaning === 'to' || preposition?.meaning === 'from'
      ? (words[preposition.next]?.start ?? from)
      : from;
  const row = names.row(start);
  const end = row.at(-1)?.end ?? start;
  const standsAlone = ENDS_THE_NAMES.test(text.slice(end));
  const opening = row.filter((found) => {
    if (found.standing === 'doubtful') return trustsAnyName && standsAlone;
    if (found.standing === 'activity') return standsAlone;
    return standsAlone || (isDeclaredEnd(found) && found.distinct);
  });
  const rest = opening.length ? end : from;
  const later = names.scan(rest).filter((found) => found.match !== 'loose' || !opening.length);
  const isAside = (found: Found) =>
    opening.length > 0 &&
    !/[,;/] ?@?$|\b(?:or|and|then|to) @?$/.test(text.slice(Math.max(0, found.start - 6), found.start));
  const ends = [...opening, ...later.filter((found) => !isAside(found))];
  return { ends, remark: ends.length > opening.length ? '' : text.slice(rest) };
}
