import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Analyzer, CannotMerge, contextOf, planMerge, TOOL_MODELS } from '../../server/src/core';
import { analyzerOf } from '../support/analyze';

const plan = (files, host = {}) => planMerge(analyzerOf(files, host), '', (disk) => new Analyzer({ disk }));

/** The repository after a merge. */
async function merged(files) {
  const result = { ...files };
  for (const { path, after } of (await plan(files)).files) result[path] = after;
  return Object.fromEntries(Object.entries(result).filter(([, text]) => text !== undefined));
}

const guideFrom = async (files) => (await merged(files))['AGENTS.md'];

const CENTS = '- Amounts are whole cents, never floats.\n';
const LOGS = '- Log with the shared logger only.\n';

describe('merging into AGENTS.md', () => {
  it('makes the only guide the new file, and leaves an import behind', async () =>
    assert.deepEqual(await merged({ 'CLAUDE.md': `# CLAUDE.md\n\n${CENTS}` }), {
      'AGENTS.md': `# AGENTS.md\n\n${CENTS}`,
      'CLAUDE.md': '@AGENTS.md\n',
    }));

  it("goes on with a list under the same heading, in that list's bullet, and adds other sections at the end", async () =>
    assert.equal(
      await guideFrom({
        'AGENTS.md': `# Shop\n\n## Rules\n\n${CENTS}\n## Tests\n\nRun them.\n`,
        'CLAUDE.md': `@AGENTS.md\n\n# Claude notes\n\n## 1. Rules\n\n${(CENTS + LOGS).replaceAll('- ', '* ')}\n## Releases\n\nTag them.\n`,
      }),
      `# Shop\n\n## Rules\n\n${CENTS}${LOGS}\n## Tests\n\nRun them.\n\n## Releases\n\nTag them.\n`,
    ));

  it('keeps a short line under each heading that has it, and every step of a different procedure', async () => {
    const steps = '1. Run the whole test suite once.\n2. Tag the commit.\n';
    const guide = `# Shop\n\n## Go\n\n- Use tabs\n\n${steps}`;
    const other = `## Make\n\n- Use tabs\n\n${steps}3. Run the whole test suite once.\n`;
    assert.equal(await guideFrom({ 'AGENTS.md': guide, 'GEMINI.md': other }), `${guide}\n${other}`);
  });

  it('never parts a list from the line that introduces it', async () =>
    assert.equal(
      await guideFrom({
        'AGENTS.md': '## Git\n\nAlways:\n- rebase\n',
        'CLAUDE.md': '## Git\n\nNever:\n- force a push\n\nAlways:\n- sign\n',
      }),
      '## Git\n\nAlways:\n- rebase\n- sign\n\nNever:\n- force a push\n',
    ));

  it('gives a rule a section of its own, and leaves scoped and personal files alone', async () => {
    const staying = {
      '.cursor/rules/api.mdc': '---\nglobs: api/**\n---\nVersion each route.\n',
      'CLAUDE.local.md': '@AGENTS.md\nMy port is 4000.\n',
    };
    assert.deepEqual(
      await merged({
        ...staying,
        'AGENTS.md': '# Shop\n',
        '.cursor/rules/code-style.mdc': `---\nalwaysApply: true\n---\n${LOGS}`,
      }),
      { ...staying, 'AGENTS.md': `# Shop\n\n## Code style\n\n${LOGS}` },
    );
  });

  it('leaves out a sentence that only points to AGENTS.md, but no rule about that file', async () => {
    const rules =
      'Read AGENTS.md first. Then ask.\n\nUpdate AGENTS.md with the build.\n\nSee `../AGENTS.md` too.\n';
    const files = {
      'AGENTS.md': '# Shop\n',
      'CLAUDE.md': `Always read \`AGENTS.md\` for\nthe layout.\n\n${rules}`,
    };
    assert.equal(await guideFrom(files), `# Shop\n\n${rules}`);
    assert.match((await plan(files)).notes[0], /"Always read `AGENTS.md` for the layout\."/);
  });

  it('keeps a title that says what its text is for', async () =>
    assert.equal(
      await guideFrom({
        'CLAUDE.md': `# Shop - Claude Code guide\n\n${CENTS}`,
        '.cursorrules': `# Cursor review rules\n\n${LOGS}`,
      }),
      `# Shop\n\n${CENTS}\n## Cursor review rules\n\n${LOGS}`,
    ));

  it('rebases links and imports', async () =>
    assert.equal(
      await guideFrom({
        'docs/a.md': 'Be brief.\n',
        '.github/copilot-instructions.md':
          'See [a](../docs/a.md#top), [b](docs/a.md), [c](mdc:docs/a.md) and @../docs/a.md now.\n',
      }),
      'See [a](docs/a.md#top), [b](docs/a.md), [c](docs/a.md) and @docs/a.md now.\n',
    ));

  it("writes the target's line ends", async () =>
    assert.equal(
      await guideFrom({ 'AGENTS.md': '# Shop\r\n\r\n- a\r\n', '.cursorrules': '- b\n- c\n' }),
      '# Shop\r\n\r\n- a\r\n- b\r\n- c\r\n',
    ));

  it('merges each folder into its own file', async () => {
    const result = await merged({ 'CLAUDE.md': CENTS, 'web/CLAUDE.md': LOGS });
    assert.deepEqual(
      [result['AGENTS.md'], result['web/AGENTS.md'], result['web/CLAUDE.md']],
      [CENTS, LOGS, '@AGENTS.md\n'],
    );
  });

  it('adds an import to a file that points to AGENTS.md only in words', async () =>
    assert.equal(
      (await merged({ 'AGENTS.md': CENTS, 'CLAUDE.md': 'Read AGENTS.md.\n' }))['CLAUDE.md'],
      'Read AGENTS.md.\n\n@AGENTS.md\n',
    ));

  it("switches Copilot's reading of AGENTS.md on", async () => {
    const result = await merged({
      '.github/copilot-instructions.md': CENTS,
      '.vscode/settings.json': '{ "chat.useAgentsMdFile": false } // mine\n',
    });
    assert.equal(result['.vscode/settings.json'], '{ "chat.useAgentsMdFile": true } // mine\n');
  });

  const REFUSED = {
    'never closed': { 'CLAUDE.md': '```sh\nmake\n' },
    'is not UTF-8': { 'CLAUDE.md': Buffer.from('Caf\xe9 rules.\n', 'latin1') },
    'Codex would read only': { 'CLAUDE.md': `${'word '.repeat(100)}\n\n`.repeat(70) },
    'Codex would not read': { 'CLAUDE.md': CENTS, 'AGENTS.override.md': LOGS },
    'must be renamed': { 'CLAUDE.md': CENTS, 'agents.md': LOGS },
    'Delete the link': { '.cursorrules': CENTS, '.windsurfrules': { symlink: '.cursorrules' } },
  };
  for (const [cause, files] of Object.entries(REFUSED))
    it(`refuses with "${cause}"`, () =>
      assert.rejects(plan(files), (error) => error instanceof CannotMerge && error.message.includes(cause)));

  it('loses no line, is read once by each tool, and changes nothing the second time', function () {
    const sentence = fc.constantFrom(
      'Be brief',
      'Amounts are whole cents, never floats.',
      'Log with the shared logger only.',
      'Use tabs.',
    );
    const lines = (write) =>
      fc.array(sentence, { minLength: 1, maxLength: 3 }).map((all) => all.map(write).join('\n'));
    const piece = fc.oneof(
      lines((text) => `- ${text}`),
      lines((text) => `* ${text}\n  - and more`),
      lines((text, index) => `${index + 1}. ${text}`),
      lines((text) => text),
      lines((text) => text).map((text) => `\`\`\`\n# not a heading\n\n${text}\n\`\`\``),
      lines((text) => `| ${text} |`).map((rows) => `| Rule |\n| - |\n${rows}`),
      fc.constantFrom(
        'Never:',
        '<!-- a remark -->',
        '<details>',
        '---',
        '> quoted',
        '## Rules',
        '## Tests',
        '### Rules',
        '# Shop',
      ),
    );
    const text = fc
      .array(piece, { minLength: 1, maxLength: 7 })
      .map((pieces) => `${pieces.join('\n\n')}\n\nThe end.\n`);
    const names = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md', '.cursorrules', '.github/copilot-instructions.md'];
    const repository = fc.record(Object.fromEntries(names.map((name) => [name, text])), {
      requiredKeys: ['CLAUDE.md'],
    });
    const plain = (line) => line.replace(/^(?:#+|[-*]) /, '');

    return fc.assert(
      fc.asyncProperty(repository, async (files) => {
        const [result, { notes }] = [await merged(files), await plan(files)];
        const kept = new Set(result['AGENTS.md'].split('\n').map(plain));
        const isReported = (line) => line.startsWith('#') && notes.join().includes(`"${plain(line)}"`);
        const lost = Object.values(files).flatMap((one) =>
          one.split('\n').filter((line) => !kept.has(plain(line)) && !isReported(line)),
        );
        assert.deepEqual(lost, []);
        const { text: read } = await contextOf(analyzerOf(result), TOOL_MODELS.cursor, { folder: '' });
        assert.equal(read.split(result['AGENTS.md']).length, 2);
        assert.deepEqual((await plan(result)).files, []);
      }),
      { seed: 15, numRuns: 40 },
    );
  });
});
