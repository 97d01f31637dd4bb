import { memoize, type Phrase, type Span } from '../../syntax';

import { LONGEST_LINE } from '../names/words';

export interface Arrow extends Span {
  readonly points: 'forward' | 'back' | 'both';
  /** What is written on it: `--plan-->`, `-->|plan|`. */
  readonly label: string;
}

/** The arrows at one depth of brackets in a line, and the part of the text that they divide. */
export interface Chain extends Span {
  readonly arrows: readonly Arrow[];
}

const ARROW = new RegExp(
  [
    /(?<both><[-=─]{1,8}>|←─{0,8}→|[↔⇄⇆⟷⇔])/,
    /(?<back><[-─]{1,8}|[←⟵⬅◄◀]─{0,8})/,
    /(?:--|──|-(?=[[(]))\s?[[(]?(?<on>[^-─>|()[\]\s][^-─>|()[\]]{0,60}?)[\])]?\s?[-─]{1,8}[>▶►→]/,
    /(?:[-=─━—–]{1,12}[>▶►→]>?|[→➜➔➡⇒⟶⟹➝➞⇨⮕⇢]\ufe0f?)(?:\|(?<after>[^|]{1,80})\|)?/,
    /[()[\]]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const MAY_HAVE_AN_ARROW = /[-=─━—–][>▶►]|<[-─]|[←-⇿➔-➾⟵-⟹⬅⮕◄◀]/;

export const mayHaveAnArrow = (text: string): boolean => MAY_HAVE_AN_ARROW.test(text);

/** The line's own chain comes first, and then those in brackets. */
export const chainsOf = memoize(({ text }: Phrase): readonly Chain[] => {
  if (text.length > LONGEST_LINE || !mayHaveAnArrow(text)) return [];
  const whole = { start: 0, end: text.length, arrows: [] as Arrow[] };
  const [chains, open] = [[whole], [whole]];
  for (const { 0: sign, index: start, groups = {} } of text.matchAll(ARROW)) {
    if (sign === '(' || sign === '[') {
      const inner = { start: start + 1, end: text.length, arrows: [] };
      chains.push(inner);
      open.push(inner);
    } else if (sign === ')' || sign === ']') {
      const closed = open.length > 1 ? open.pop() : undefined;
      if (closed) closed.end = start;
    } else {
      const points = groups.both ? 'both' : groups.back ? 'back' : 'forward';
      open
        .at(-1)
        ?.arrows.push({ start, end: start + sign.length, points, label: groups.on ?? groups.after ?? '' });
    }
  }
  return chains.filter(({ arrows }) => arrows.length);
});
