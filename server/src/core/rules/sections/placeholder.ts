import { inlinesIn, markAround, memoize, spanIn, type Phrase, type Span } from '../../syntax';
import type { Rule } from '../rule';

/** Ours, `{{the test command}}`, and the `{{PROJECT_NAME}}` of other templates. */
const IN_BRACES = /(?<!\$)\{\{(?:[a-z][a-z',-]*(?: [a-z',-]+){1,15}|[A-Z]+(?:_[A-Z]+){1,5})\}\}/;
const IN_BRACKETS =
  /[[<](?:TODO|TBD|FIXME|[Ii]nsert|[Yy]our|[Dd]escribe|[Ff]ill in)[ :][^[\]<>]{1,80}[\]>](?![([:])|\[(?:TODO|TBD)\]/;
const LEFT_OPEN = /^(?:TBD|TODO)\.?$|(?<=: )TBD\.?$|^Lorem ipsum/;
const PLACEHOLDER = new RegExp(
  [IN_BRACES, IN_BRACKETS, LEFT_OPEN].map((pattern) => pattern.source).join('|'),
  'g',
);

const placeholdersIn = memoize((phrase: Phrase): Span[] =>
  Array.from(phrase.text.matchAll(PLACEHOLDER), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
  })).filter(({ start }) => !markAround(phrase, 'code', start) && !isInQuotes(phrase.text, start)),
);

/** A quoted placeholder is part of a format that the file prescribes. */
const isInQuotes = (text: string, index: number) => text.slice(0, index).split('"').length % 2 === 0;

export const placeholder: Rule = {
  name: 'placeholder',
  severity: 'info',
  summary: 'Template text is still to be filled in.',
  why: 'An agent takes the placeholder for the instruction, or guesses what was meant.',
  details:
    'It finds `{{words in braces}}`, `{{UPPER_CASE}}`, `[Your project]`, `[TODO: …]` and a bare `TBD`. Code and quoted text are left alone.',
  example: () => ({
    bad: '- Release to {{the staging environment}} first.\n',
    good: '- Release to the preview cluster first.\n',
  }),
  *check({ syntax }) {
    for (const inline of inlinesIn(syntax.blocks).filter(({ phrase }) => placeholdersIn(phrase).length)) {
      for (const { start, end } of placeholdersIn(inline.phrase)) {
        const text = inline.phrase.text.slice(start, end);
        yield {
          span: spanIn(inline, start, end),
          subject: text,
          message: `${text} is still to be filled in.`,
        };
      }
    }
  },
};
