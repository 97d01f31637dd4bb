import { memoize, phraseOfText, type Code, type Inline, type Listing, type Span } from '../../syntax';
import { mayHaveAnArrow } from './chains';

/** A line that may be part of a chain: of running text, of a table or of a drawing. */
export interface Written extends Inline {
  readonly span: Span;
  readonly indent: number;
}

const PLAIN_LANGUAGES = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'ascii', 'none']);
const DOWN_OR_BRANCH = /[↓▼⬇⇩├└]|^[\s|]*v[\sv]*$/;
const NUMBERED = /^[\s│|]*(?:\d{1,2}[.)]|(?:step|phase|stage) \d{1,2}[.):]) /i;
const INDENT = /^[\s│|]*/;

const linesOfListing = memoize(({ language, lines }: Listing) => {
  const isDrawing =
    PLAIN_LANGUAGES.has(language) &&
    lines.some(({ text }) => mayHaveAnArrow(text) || DOWN_OR_BRANCH.test(text) || NUMBERED.test(text));
  return isDrawing ? lines.map((line) => ({ ...line, phrase: phraseOfText(line.text) })) : [];
});

export const isNumberedStep = ({ phrase }: Written): boolean => NUMBERED.test(phrase.text);

/** The lines of a code block that holds plain text with arrows or steps. */
export const drawnIn = (code: Code): Written[] =>
  linesOfListing(code.listing).map(({ text, phrase, offset: within }) => {
    const offset = code.offset + within;
    return {
      phrase,
      offset,
      span: { start: offset, end: offset + text.length },
      indent: INDENT.exec(text)?.[0].length ?? 0,
    };
  });
