/**
 * Agents that have a file of their own, such as `.github/agents/planner.agent.md`. Only the front matter is read:
 * the text below it is the agent's prompt, and says nothing of the team.
 */
import { isMap, isSeq, parseDocument } from 'yaml';
import { perSection, type Outline } from '../../sections';
import { at, lineAt, type Span } from '../../syntax';
import { nameOf } from '../../workspace';
import type { Excerpt } from '../names/label';
import { namesAnOrchestrator } from '../names/name-score';
import { foldName } from '../names/words';
import type { Agent } from '../team';
import { MAX_YAML_LENGTH, textOfScalar } from '../yaml';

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

export const isBuiltInAgent = (name: string): boolean => BUILT_IN_AGENTS.has(name.toLowerCase());

const spanOf = ({ start, end }: Excerpt): Span => ({ start, end });

/** A handoff that is not valid is left out, and the others are kept. VS Code says what is wrong with it. */
function readOffers(handoffs: unknown, text: string, origin: number): Offer[] {
  return (isSeq(handoffs) ? handoffs.items : []).filter(isMap).flatMap((item) => {
    const target = textOfScalar(item.get('agent', true), origin);
    if (!target) return [];
    const label = textOfScalar(item.get('label', true))?.text ?? '';
    return { target: target.text, targetSpan: spanOf(target), label, span: lineAt(text, target.start) };
  });
}

function readFrontMatter(text: string, path: string, start: number, end: number): CustomAgent {
  // Descriptions with stray colons are common, and the parser reads on past them.
  const fields = parseDocument(text.slice(start, Math.min(end, start + MAX_YAML_LENGTH)), {
    uniqueKeys: false,
    prettyErrors: false,
  });
  const fileName = nameOf(path).replace(FILE_TYPE, '');
  const stated = textOfScalar(fields.get('name', true), start);
  const name = stated?.text ?? fileName;
  const span = stated ? spanOf(stated) : at(0);
  const agent: Agent = {
    name,
    kind: namesAnOrchestrator(name) ? 'orchestrator' : 'agent',
    aliases: foldName(name) === foldName(fileName) ? [] : [fileName],
    description: textOfScalar(fields.get('description', true))?.text ?? '',
    declarations: [{ path, name, span, entry: { start, end }, notation: 'front-matter', roster: 0 }],
    certain: true,
  };
  return { path, agent, offers: readOffers(fields.get('handoffs'), text, start) };
}

const readOpening = perSection(({ text }, path: string, start: number, end: number) =>
  readFrontMatter(text, path, start, end),
);

/** Its name is the file's, unless the front matter gives one. The same object until the text before the first title changes. */
export function readCustomAgent({ path, placed: [opening], syntax }: Outline): CustomAgent {
  const { start, end } = syntax.frontMatter ?? at(0);
  return opening ? readOpening(opening.content, path, start, end) : readFrontMatter('', path, 0, 0);
}
