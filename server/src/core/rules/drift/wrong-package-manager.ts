import { replace } from '../../editing';
import { citationsOfKind, type ManagerClaim, type PackageManager } from '../../citations/read';
import { rightManagerFor, viewpointOf } from '../../citations/resolve';
import type { Rule } from '../rule';

const NPM_VERBS = { install: 'install', add: 'install', remove: 'uninstall', run: 'run' };

const openingFor = (manager: PackageManager, { action }: ManagerClaim) =>
  `${manager} ${manager === 'npm' ? NPM_VERBS[action] : action}`;

export const wrongPackageManager: Rule = {
  name: 'wrong-package-manager',
  severity: 'warning',
  summary: 'A command uses another package manager than the repository does.',
  why: 'It ignores the lockfile, installs other versions, and leaves a second lockfile behind.',
  details:
    'The manager is the one in the `packageManager` field, or the one whose lockfile is nearest. It leaves alone global installs, ' +
    "installs of the repository's own packages, scripts that are run with npm or Bun, a tool that has a lockfile elsewhere in the " +
    'repository, and a passage that gives the same command for the right manager too.',
  example: () => ({
    bad: 'Start with `yarn install`.\n',
    good: 'Start with `pnpm install`.\n',
    files: { 'package.json': '{}\n', 'pnpm-lock.yaml': '' },
  }),
  *check({ workspace, path, citations }) {
    const viewpoint = viewpointOf(workspace, path);
    const uses = citationsOfKind(citations, 'manager');
    const keyOf = (group: number, tool: string, { action, operands }: ManagerClaim) =>
      [group, tool, action, ...operands].join(' ');
    let offered: Set<string> | undefined;
    for (const citation of uses) {
      const right = rightManagerFor(viewpoint, citation);
      if (!right) continue;
      const { claim, span, group } = citation;
      offered ??= new Set(uses.map((use) => keyOf(use.group, use.claim.tool, use.claim)));
      if (offered.has(keyOf(group, right.name, claim))) continue;
      const opening = claim.opening && {
        start: span.start,
        end: span.start + claim.opening.end - claim.opening.start,
      };
      const text = openingFor(right.name, claim);
      yield {
        span,
        subject: claim.tool,
        message: `This repository uses ${right.name}, not ${claim.tool}: see ${right.evidence}.`,
        fixes: () =>
          opening
            ? [{ title: `Change to "${text}"`, safety: 'suggested', edits: [replace(opening, text)] }]
            : [],
      };
    }
  },
};
