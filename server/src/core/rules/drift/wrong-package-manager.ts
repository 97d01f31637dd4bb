import { judgeManagers, problemsIn } from '../../citations';
import { changeTo } from '../change-to';
import type { Rule } from '../rule';
import { isGuessInSkill } from '../skill-evidence';

const NPM_VERBS = { install: 'install', add: 'install', remove: 'uninstall', run: 'run' };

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
  roles: ['instructions', 'guidance'],
  *check(analysis) {
    for (const { citation, problem: right, evidence } of problemsIn(judgeManagers(analysis))) {
      const { span, tool, action, openingLength } = citation;
      const text = `${right.name} ${right.name === 'npm' ? NPM_VERBS[action] : action}`;
      yield {
        span,
        subject: tool,
        evidence: isGuessInSkill(analysis) ? 'guess' : evidence,
        message: `This repository uses ${right.name}, not ${tool}: see ${right.evidence}.`,
        fixes: () =>
          openingLength
            ? changeTo({ start: span.start, end: span.start + openingLength }, { text, isCertain: true })
            : [],
      };
    }
  },
};
