import { isMap, isScalar, isSeq, parseDocument, type Scalar } from 'yaml';
import * as z from 'zod';
import { at, lineAt, memoize, textOf, type Span } from '../../syntax';
import { nameOf } from '../../workspace';
import type { Outline } from '../../sections/outline';
import { namesAnOrchestrator } from '../names/name-score';
import { foldName } from '../names/words';
import type { Agent } from '../team';

/** One of the `handoffs` in a custom agent's front matter. */
export interface Offer {
  readonly target: string;
  readonly targetSpan: Span;
  readonly label: string;
  readonly span: Span;
}

export interface CustomAgent {
  readonly path: string;
  readonly agent: Agent;
  readonly offers: readonly Offer[];
}

/** Targets that VS Code provides itself. */
const BUILT_IN_AGENTS = new Set(['agent', 'ask', 'edit', 'plan', 'explore']);
const FILE_TYPE = /(?:\.agent)?\.md$/i;
const LONGEST_FRONT_MATTER = 64 * 1024;

export const isBuiltInAgent = (name: string): boolean => BUILT_IN_AGENTS.has(name.toLowerCase());

const oneLine = (text: string) => text.trim().replace(/\s+/g, ' ');

function spanOfValue(scalar: Scalar, origin: number): Span {
  const [start = 0, end = 0] = scalar.range ?? [];
  const quote = scalar.type === 'QUOTE_DOUBLE' || scalar.type === 'QUOTE_SINGLE' ? 1 : 0;
  return { start: origin + start + quote, end: origin + Math.max(start + quote, end - quote) };
}

/** A handoff that is not valid is left out, and the others are kept. VS Code says what is wrong with it. */
function readOffers(handoffs: unknown, text: string, origin: number): Offer[] {
  if (!isSeq(handoffs)) return [];
  const schema = z.object({ agent: z.string().trim().min(1), label: z.string().catch('') });
  return handoffs.items.filter(isMap).flatMap((item) => {
    const target: unknown = item.get('agent', true);
    const { data } = schema.safeParse({ agent: item.get('agent'), label: item.get('label') });
    if (!data || !isScalar(target)) return [];
    const targetSpan = spanOfValue(target, origin);
    return {
      target: oneLine(data.agent),
      targetSpan,
      label: oneLine(data.label),
      span: lineAt(text, targetSpan.start),
    };
  });
}

/** An agent that has a file of its own. Its name is the file's, unless the front matter gives one. */
export const readCustomAgent = memoize(
  ({ path, syntax: { text, frontMatter = at(0) } }: Outline): CustomAgent => {
    // Descriptions with stray colons are common, and the parser reads on past them.
    const fields = parseDocument(textOf(text, frontMatter).slice(0, LONGEST_FRONT_MATTER), {
      uniqueKeys: false,
      prettyErrors: false,
    });
    const textField = (key: string) => oneLine(z.string().catch('').parse(fields.get(key)));
    const fileName = nameOf(path).replace(FILE_TYPE, '');
    const stated: unknown = fields.get('name', true);
    const name = textField('name') || fileName;
    const span = textField('name') && isScalar(stated) ? spanOfValue(stated, frontMatter.start) : at(0);
    return {
      path,
      agent: {
        name,
        kind: namesAnOrchestrator(name) ? 'orchestrator' : 'agent',
        aliases: foldName(name) === foldName(fileName) ? [] : [fileName],
        description: textField('description'),
        declarations: [{ path, name, span, entry: frontMatter, notation: 'front-matter', roster: 0 }],
        certain: true,
      },
      offers: readOffers(fields.get('handoffs'), text, frontMatter.start),
    };
  },
);
