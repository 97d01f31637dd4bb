import type { Model } from '../analysis';
import { readDirectives, type Directive } from '../sections';
import type { Finding } from './rule';

/** Tells whether a comment in the file switches a finding off. */
export function suppressionsOf({ syntax, lines }: Model): (finding: Finding) => boolean {
  const directives = readDirectives(syntax);
  const lineOf = (offset: number) => lines.positionOf(offset).line;
  const firstLineEnd = syntax.blocks[0]?.span.end ?? syntax.text.length;
  const commentLines = new Set(directives.map(({ span }) => lineOf(span.start)));

  /** Formatters put a blank line after a comment, and several directives may be stacked. */
  function nextLineAfter({ span }: Directive): number {
    let line = lineOf(span.end) + 1;
    const isBlank = () => syntax.text.slice(lines.line(line).start, lines.line(line).end).trim() === '';
    while (line < lines.count && (commentLines.has(line) || isBlank())) line += 1;
    return line;
  }

  const targets = new Map(
    directives.filter((one) => one.verb === 'disable-next-line').map((one) => [one, nextLineAfter(one)]),
  );

  return ({ rule, span }) => {
    const relevant = directives.filter(({ rules }) => !rules.length || rules.includes(rule));
    if (relevant.some((directive) => targets.get(directive) === lineOf(span.start))) return true;
    const switches = relevant.filter((directive) => directive.verb !== 'disable-next-line');
    // A finding about the whole file stands on its first line, and people put their comment below the title.
    const aboutTheFile = span.start <= firstLineEnd && switches.at(-1)?.verb === 'disable';
    return (
      aboutTheFile || switches.findLast((directive) => directive.span.start <= span.start)?.verb === 'disable'
    );
  };
}
