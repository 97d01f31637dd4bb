import { inlinesOf, memoize, type Block, type Phrase } from '../syntax';
import { readSetting } from './directives';
import { WORKFLOWS, type Essential, type WorkflowName } from './known-workflows';
import type { Outline } from './outline';

const NAMES = Object.keys(WORKFLOWS) as WorkflowName[];
const STATEMENTS_THAT_NAME_A_WORKFLOW = 2;

/** An item, a paragraph or a cell: the phrases of its lines. */
type Statement = Phrase[];

function statementsIn(blocks: readonly Block[]): Statement[] {
  const statements: Statement[] = [];
  for (const block of blocks) {
    if (block.kind === 'line' && block.continues) statements.at(-1)?.push(block.phrase);
    else for (const { phrase } of inlinesOf(block)) statements.push([phrase]);
  }
  return statements;
}

const statementsOf = memoize(({ blocks }: Outline['syntax']) => statementsIn(blocks));

const testerOf = memoize((pattern: RegExp) => memoize((phrase: Phrase) => pattern.test(phrase.text)));

function matching(patterns: readonly RegExp[]): (statement: Statement) => boolean {
  const testers = patterns.map(testerOf);
  return (statement) => testers.every((matches) => statement.some(matches));
}

/** The known workflow that a file governs: `<!-- agentsmd workflow: NAME -->`, its title and role, or its words. */
export function workflowOf({ syntax, sections }: Outline): WorkflowName | undefined {
  const stated = readSetting(syntax, 'workflow')?.value;
  if (stated) return NAMES.find((name) => name === stated);
  const head = statementsIn(
    sections.flatMap(({ line, blocks, kind, namesTheFile }) =>
      kind === 'project-role' ? [line, ...blocks] : namesTheFile ? [line] : [],
    ),
  );
  const named = NAMES.find((name) => head.some(matching(WORKFLOWS[name].cues)));
  if (named) return named;
  const [likeliest] = NAMES.filter((name) => !('titleOnly' in WORKFLOWS[name]))
    .map((name) => ({ name, count: statementsOf(syntax).filter(matching(WORKFLOWS[name].cues)).length }))
    .sort((a, b) => b.count - a.count);
  return likeliest && likeliest.count >= STATEMENTS_THAT_NAME_A_WORKFLOW ? likeliest.name : undefined;
}

/** The essentials of a workflow on which all these files are silent. */
export const gapsIn = (files: readonly Outline[], workflow: WorkflowName): Essential[] =>
  WORKFLOWS[workflow].essentials.filter(({ signs }) =>
    files.every(({ syntax }) => !statementsOf(syntax).some(matching(signs))),
  );
