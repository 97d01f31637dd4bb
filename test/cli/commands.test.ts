import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { repositoryOnDisk, runCli } from '../support/cli';

describe('agentsmd init', () => {
  it("writes a guide with the repository's commands, which checks without a warning", () => {
    const root = repositoryOnDisk({ Makefile: 'build:\n\tcc main.c\ntest:\n\t./check\n' });
    assert.equal(runCli(root, ['init']).status, 0);
    assert.match(readFileSync(path.join(root, 'AGENTS.md'), 'utf8'), /`make build`[^]*`make test`/);
    assert.equal(runCli(root, ['check', '--max-warnings', '0']).status, 0);
  });

  it('never overwrites, in any letter case', () => {
    const root = repositoryOnDisk({ 'agents.md': 'mine' });
    const { status, stderr } = runCli(root, ['init']);
    assert.deepEqual([status, stderr.includes('agents.md already exists')], [2, true]);
    assert.match(runCli(root, ['init', 'event-sourcing', '--stdout']).stdout, /^# .*Event sourcing/);
  });

  it('lists the templates when given an unknown one', () =>
    assert.match(runCli(repositoryOnDisk({}), ['init', 'other']).stderr, /guide, plan-build-review/));
});

describe('agentsmd explain', () => {
  const explain = (...args) => runCli(repositoryOnDisk({}), ['explain', ...args]);

  it("prints a rule's page", () =>
    assert.equal(explain('placeholder').stdout, readFileSync('docs/rules/placeholder.md', 'utf8')));
  it('lists the rules', () => assert.match(explain().stdout, /^ {2}unknown-agent +error /m));
  it('suggests the nearest name', () =>
    assert.match(explain('placeholdr').stderr, /nearest is "placeholder"/));
});
