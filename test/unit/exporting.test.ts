import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import {
  AGENT_FORMATS,
  AGENT_TOOLS,
  applyEdits,
  features,
  fieldLines,
  graphOf,
  planExport,
  renderTemplate,
  TEMPLATES,
} from '../../server/src/core';
import { analyzerOf } from '../support/analyze';

const TEAM = `## Agents

- Planner (read-only): plans the work
- Coder: writes the code, with read-only access to production
- Tester: runs the tests

## Handoffs

- Planner → Coder: the plan
- Coder → Tester: the patch, when it builds
- Any agent → Human: escalate when blocked
`;
const [CLAUDE, CODEX, COPILOT] = [
  '.claude/agents/coder.md',
  '.codex/agents/coder.toml',
  '.github/agents/coder.agent.md',
];

async function exported(files, options = {}) {
  const analysis = await analyzerOf(files).analyze('AGENTS.md');
  const plan = planExport(analysis, analysis.workspace, { tools: AGENT_TOOLS, ...options });
  const entries = [...Object.entries(files), ...plan.files.map(({ path, after }) => [path, after])];
  const all = Object.fromEntries(
    Object.entries(Object.fromEntries(entries)).filter(([, text]) => text !== undefined),
  );
  return { plan, files: all as Record<string, string> };
}

const first = async (text = TEAM) => (await exported({ 'AGENTS.md': text })).files;
const readOnlyIn = ({ plan }) => plan.agents.filter(({ isReadOnly }) => isReadOnly).map(({ name }) => name);

async function assertSettled(files) {
  const { plan } = await exported(files);
  assert.deepEqual([plan.files, plan.conflicts], [[], []]);
}

describe('export', () => {
  const awkward =
    '## Agents\n\n- **审查员**: says "a: b" # --- c\n- **QA/Release Tester**: goes --> out\n- **Über Coder**: types \\\\ """\n\n## Handoffs\n\n- 审查员 → Über Coder: ${it}\n';
  const teams = TEMPLATES.filter(({ kinds }) => kinds.includes('roster')).map(({ name }) => [
    name,
    renderTemplate(name).text,
  ]);
  for (const [name, text] of [...teams, ['awkward names', awkward]])
    it(`of ${name} checks clean, stays in its folders, draws the same graph and is settled`, async () => {
      const files = await first(text);
      const [before, after] = [analyzerOf({ 'AGENTS.md': text }), analyzerOf(files)];
      const written = Object.keys(files).slice(1);
      assert.ok(written.length >= 12);
      for (const path of written) {
        assert.match(path, /^\.\w+\/agents\/[a-z\d-]+(?:\.agent\.md|\.md|\.toml)$/);
        assert.deepEqual(
          (await after.check(path)).findings.map(({ message }) => message),
          [],
          path,
        );
      }
      const graphIn = async (analyzer) => graphOf((await analyzer.analyze('AGENTS.md')).team);
      assert.deepEqual(await graphIn(after), await graphIn(before));
      await assertSettled(files);
    });

  it('words duties, handoffs and escalation, and gives Copilot its buttons', async () => {
    const files = await first();
    for (const words of [
      '`AGENTS.md`',
      'Writes the code',
      'From Planner: the plan',
      'To Tester: the patch, when it builds',
      'Escalation\n\n- To Human',
    ])
      assert.ok(files[CLAUDE].includes(words), words);
    assert.deepEqual(
      parseYaml(files[COPILOT].split('---')[1]).handoffs.map(({ agent }) => agent),
      ['Tester'],
    );
  });

  it('keeps any text as data in YAML and TOML', () => {
    const unit = fc.constantFrom('"', '"""', "'", '\\', '\n', ': ', '#', '-', '[', ' ', 'no', '\x7f', 'é');
    const isKept = (text) =>
      parseToml(fieldLines(AGENT_FORMATS.codex, 'key', text).join('\n')).key === text &&
      parseYaml(`${fieldLines(AGENT_FORMATS.claude, 'key', text).join('\n')}\n`).key === text;
    fc.assert(
      fc.property(
        fc.string({ unit }).filter((text) => text.trim() !== ''),
        isKept,
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  it('takes read-only from the roster and the rules on tools, and remembers an answer', async () => {
    assert.deepEqual(readOnlyIn(await exported({ 'AGENTS.md': TEAM })), ['Planner']);
    assert.deepEqual(
      readOnlyIn(await exported({ 'AGENTS.md': `${TEAM}\n## Tool access\n\n- The Tester is read-only.\n` })),
      ['Planner', 'Tester'],
    );
    const { files } = await exported(await first(), { readOnly: ['Coder'] });
    assert.equal(parseToml(files[CODEX]).sandbox_mode, 'read-only');
    assert.doesNotMatch(files['.claude/agents/planner.md'], /tools:/);
    await assertSettled(files);
  });

  for (const lineEnd of ['\n', '\r\n'])
    it(`changes only what it wrote, in files with ${JSON.stringify(lineEnd)}`, async () => {
      const files = await first();
      const button = '  - label: Ask\n    agent: ask\n    prompt: Why?\n';
      const edited = {
        [CLAUDE]: `${files[CLAUDE].replace(/description: .*/, '# mine\ndescription: My words\nmodel: opus')}\nUse tabs.\n`,
        [CODEX]: `${files[CODEX].replace(/"""\n$/, 'Use tabs.\n"""\n')}\n[features]\nx = true\n`,
        [COPILOT]: files[COPILOT].replace('\n---\n', `\n${button}---\n`),
      };
      for (const [path, text] of Object.entries(edited)) files[path] = text.replaceAll('\n', lineEnd);
      await assertSettled(files);

      files['AGENTS.md'] = TEAM.replace('Coder → Tester: the patch', 'Coder → Planner: a question').replace(
        'writes the',
        'mends the',
      );
      const { files: after, plan } = await exported(files);
      for (const path of Object.keys(edited)) {
        assert.match(after[path], /To Planner: a question/);
        assert.doesNotMatch(after[path], /Tester/);
        assert.equal(after[path].replace(/\r?\n/g, lineEnd), after[path]);
      }
      assert.match(after[CLAUDE], /# mine\s+description: My words\s+model: opus[^]*Use tabs/);
      assert.match(after[CODEX], /description = "Mends[^]*Use tabs\.\s+"""\s+\[features]/);
      assert.match(after[COPILOT], /agent: Planner[^]*agent: ask/);
      assert.deepEqual(plan.notes, [
        `${CLAUDE} keeps its own "description", which differs from the roster's.`,
      ]);
      await assertSettled(after);
    });

  it('stops at a generated part that was edited, until it is emptied', async () => {
    const files = await first();
    files[CLAUDE] = files[CLAUDE].replace('## Duties', '## Duties\n\nUse tabs.');
    await assertSettled(files);
    files['AGENTS.md'] = TEAM.replace('the patch', 'the diff');
    const { plan, files: after } = await exported(files);
    assert.equal(after[CLAUDE], files[CLAUDE]);
    assert.match(plan.conflicts.join(), /coder\.md is behind/);
    after[CLAUDE] = after[CLAUDE].replace(/(?<=-->)[^]*(?=<!-- end)/, '\n');
    assert.match((await exported(after)).files[CLAUDE], /the diff/);
  });

  it("never writes over another's file, in any letter case, or through a symlink", async () => {
    const own = {
      '.claude/agents/Coder.md': 'Mine.\n',
      '.github/agents/qa.agent.md': '---\nname: tester\n---\n',
      '.cursor': { symlink: '.claude' },
    };
    const { plan, files } = await exported({ 'AGENTS.md': TEAM, ...own });
    assert.deepEqual(
      plan.files.filter(({ path }) => /^\.cursor|claude.*coder|github.*(tester|qa)/i.test(path)),
      [],
    );
    assert.match(files[COPILOT], /agent: tester\n/);
    assert.match(plan.conflicts.join(), /Cursor/);
  });

  it("deletes the file of an agent that has left, unless it has the author's text", async () => {
    const files = await first();
    files[CLAUDE] += 'Use tabs.\n';
    files[CODEX] = `# mine\n${files[CODEX]}`;
    files['AGENTS.md'] = TEAM.replace(/.*Coder.*\n/g, '');
    const { plan, files: after } = await exported(files);
    assert.deepEqual(
      Object.keys(after).filter((path) => path.includes('coder')),
      [CLAUDE, CODEX],
    );
    assert.equal(plan.conflicts.length, 2);
  });

  it('follows a rename', async () => {
    const files = await first();
    const edits = features.rename(
      await analyzerOf(files).analyze('AGENTS.md'),
      TEAM.indexOf('Coder'),
      'Lead Builder',
    );
    for (const path of Object.keys(files))
      files[path] = applyEdits(
        files[path],
        edits.filter((edit) => (edit.path ?? 'AGENTS.md') === path),
      );
    const { files: after, plan } = await exported(files);
    assert.deepEqual([plan.conflicts, plan.notes], [[], []]);
    assert.doesNotMatch(Object.values(after).join(), /Coder/);
    assert.equal(Object.keys(after).length, Object.keys(files).length);
    await assertSettled(after);
  });

  it('leaves a guessed handoff out, and says so', async () => {
    const { plan, files } = await exported({
      'AGENTS.md': `${TEAM}\n## Notes\n\nThe Tester hands the failures to the Planner.\n`,
    });
    assert.match(plan.notes.join(), /1 guessed handoff was left out/);
    assert.doesNotMatch(files['.claude/agents/tester.md'], /failures/);
  });
});
