import { replace } from '../../editing';
import { missingScripts, runnerOf, viewpointOf } from '../../citations/resolve';
import type { Rule } from '../rule';

const NOUNS = { package: 'script', make: 'target', just: 'recipe', task: 'task' };

export const missingCommand: Rule = {
  name: 'missing-command',
  severity: 'warning',
  summary: 'A script, target, recipe or task is not defined.',
  why: 'The command fails, and the agent skips the check or makes up another.',
  details:
    'It knows npm, pnpm, Yarn, Bun, make, just and Task, and reads their manifests as data. It leaves alone built-in verbs, ' +
    'the binaries of dependencies, names that a pattern rule or an unreadable manifest may define, and, unless the command says ' +
    'where it runs, names that another folder defines.',
  example: () => ({
    bad: 'Run `npm run type-check` before you commit.\n',
    good: 'Run `npm run typecheck` before you commit.\n',
    files: { 'package.json': '{ "scripts": { "typecheck": "tsc" } }\n' },
  }),
  *check({ workspace, path, citations }) {
    const viewpoint = viewpointOf(workspace, path);
    for (const { citation, name, manifests, replacement } of missingScripts(viewpoint, citations)) {
      const { span, claim } = citation;
      const others = manifests.length > 1 ? ' or any other manifest that it could mean' : '';
      const suggestion = replacement ? ` Did you mean "${replacement}"?` : '';
      yield {
        span,
        subject: name,
        message: `There is no ${NOUNS[runnerOf(claim.tool)]} "${name}" in ${manifests[0]?.path ?? ''}${others}.${suggestion}`,
        fixes: () =>
          replacement
            ? [{ title: `Change to "${replacement}"`, safety: 'guess', edits: [replace(span, replacement)] }]
            : [],
      };
    }
  },
};
