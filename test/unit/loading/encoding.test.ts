import assert from 'node:assert/strict';
import { applyFix, findingsIn, repositoryOf, utf16 } from '../../support/loading';

const GUIDE = '# Café\r\n\r\n## Testing\r\n\r\nRun the tests.\r\n';
const FRONT_MATTER = '---\nname: Planner\n---\nPlan.\n';
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe('encoding', () => {
  for (const [name, file, subject, safety, text] of [
    ['UTF-16', utf16(GUIDE), 'UTF-16', 'safe', GUIDE],
    ['big-endian UTF-16 with no mark', Buffer.from(GUIDE, 'utf16le').swap16(), 'UTF-16', 'safe', GUIDE],
    ['a mark before front matter', bytes('\ufeff', FRONT_MATTER), 'UTF-8 with BOM', 'safe', FRONT_MATTER],
    ['Windows-1252', Buffer.from(GUIDE, 'latin1'), 'invalid UTF-8', 'suggested', GUIDE],
    [
      'UTF-8 with a pasted byte',
      bytes('\ufeffA → B', [0x92], 's 🙂'),
      'invalid UTF-8',
      'suggested',
      'A → B’s 🙂',
    ],
    ['another code page', bytes([0xcf, 0xf0, 0xe8, 0xe2]), 'invalid UTF-8', 'guess', 'Ïðèâ'],
  ])
    it(`reports and converts ${name}`, async () => {
      const analyzer = repositoryOf({ 'AGENTS.md': file });
      assert.equal((await findingsIn(analyzer, 'encoding'))[0].subject, subject);
      assert.equal((await applyFix(analyzer, 'encoding')).safety, safety);
      assert.equal(Buffer.from(analyzer.workspace.read('AGENTS.md').bytes).toString(), text);
    });

  it('leaves alone a mark with no front matter after it', async () =>
    assert.deepEqual(await findingsIn(repositoryOf({ 'AGENTS.md': `\ufeff${GUIDE}` }), 'encoding'), []));

  it('points at the first bad byte, on disk and as an editor shows it', async () => {
    const analyzer = repositoryOf({ 'AGENTS.md': bytes('It', [0x92], 's fine') });
    assert.deepEqual((await findingsIn(analyzer, 'encoding'))[0].span, { start: 2, end: 3 });
    analyzer.workspace.edit('AGENTS.md', 'é It\ufffds fine');
    assert.deepEqual((await findingsIn(analyzer, 'encoding'))[0].span, { start: 4, end: 5 });
  });
});
