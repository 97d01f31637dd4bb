import { slug } from 'github-slugger';
import { perSection, type Outline } from '../../sections';
import { isLine } from '../../syntax';

interface Anchor {
  readonly name: string;
  readonly offset: number;
}

/** The anchors of a Markdown file, by their letters. */
export type Anchors = ReadonlyMap<string, Anchor>;

const EXPLICIT_ANCHOR = /\b(?:id|name)=["']([^"'\n]{1,200})["']|\{:? ?#([^\s{}]{1,200}) ?\}/g;

/** Renderers differ over punctuation and emoji, so an anchor is wrong only if its letters are. */
export const lettersOf = (anchor: string): string => anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const anchorsInSection = perSection(({ title, blocks, text }) => {
  const headings = [title?.line, ...blocks]
    .filter(isLine)
    .flatMap(({ heading, phrase, span }) => (heading ? { name: slug(phrase.text), offset: span.start } : []));
  const explicit = Array.from(text.matchAll(EXPLICIT_ANCHOR), ({ index, 1: attribute, 2: braced }) => ({
    name: (attribute ?? braced ?? '').toLowerCase(),
    offset: index,
  }));
  return [...headings, ...explicit].map((anchor) => ({ ...anchor, letters: lettersOf(anchor.name) }));
});

/** As on GitHub, the second "Setup" of a file is `setup-1`. */
export function anchorsOf({ placed }: Outline): Anchors {
  const anchors = new Map<string, Anchor>();
  const counts = new Map<string, number>();
  for (const section of placed)
    for (const { name, letters, offset } of anchorsInSection(section.content)) {
      const count = counts.get(letters) ?? 0;
      counts.set(letters, count + 1);
      const anchor = { name: count ? `${name}-${count}` : name, offset: section.offset + offset };
      anchors.set(count ? `${letters}${count}` : letters, anchor);
    }
  return anchors;
}
