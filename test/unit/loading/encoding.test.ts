import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import { applyFix, findingsIn, repositoryOf, utf16 } from '../../support/loading';

const GUIDE = '# Café\r\n\r\n## Testing\r\n\r\nRun the tests.\r\n';
const FRONT_MATTER = '---\nname: Planner\n---\nPlan.\n';
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe('encoding', () => {
  for (const [name, file, subject, safety, text] of [
    ['UTF-16', utf16(GUIDE), 'UTF-16', 'safe', GUIDE],
    ['big-endian UTF-16 with no mark', Buffer.from(GUIDE, 'utf16le').swap16(), 'UTF-16', 'safe', GUIDE],
    ['a mark before front matter', bytes('\ufeff', FRONT_MATTER), 'UTF-8 with BOM', 'safe', FRONT_MATTER],
    ['Windows-1252', Buffer.from(GUIDE, 'latin1'), 'invalid UTF-8', 'guess', GUIDE],
    [
      'UTF-8 with a pasted byte',
      bytes('\ufeffA → B', [0x92], 's 🙂'),
      'invalid UTF-8',
      'suggested',
      'A → B’s 🙂',
    ],
  ])
    it(`reports and converts ${name}`, async () => {
      const analyzer = repositoryOf({ 'AGENTS.md': file });
      assert.equal((await findingsIn(analyzer, 'encoding'))[0].subject, subject);
      assert.equal((await applyFix(analyzer, 'encoding')).safety, safety);
      assert.equal(Buffer.from(analyzer.workspace.read('AGENTS.md').bytes).toString(), text);
    });

  for (const [name, file, subject] of [
    ['Cyrillic', iconv.encode('Привет', 'windows-1251'), 'invalid UTF-8'],
    ['Polish', iconv.encode('Każdy błąd jest ważny.', 'windows-1250'), 'invalid UTF-8'],
    ['Czech', iconv.encode('Spusť testy.', 'windows-1250'), 'invalid UTF-8'],
    ['UTF-32', iconv.encode(`\ufeff${GUIDE}`, 'utf-32le'), 'UTF-32'],
    ['big-endian UTF-32 with no mark', iconv.encode(GUIDE, 'utf-32be'), 'UTF-32'],
    ['UTF-16 appended to UTF-8', bytes(GUIDE, Buffer.from('Be brief.', 'utf16le')), 'mixed encodings'],
    ['the same with a mark', bytes(GUIDE, utf16('Be brief.')), 'mixed encodings'],
    ['UTF-8 appended to UTF-16', bytes(utf16(GUIDE), 'Be brief\r\n'), 'mixed encodings'],
  ])
    it(`reports ${name}, and does not guess`, async () => {
      const findings = await findingsIn(repositoryOf({ 'AGENTS.md': file }), 'encoding');
      assert.deepEqual(
        findings.map((finding) => [finding.subject, finding.fixes()]),
        [[subject, []]],
      );
    });

  it('offers no fix of any rule in a file of two encodings', async () => {
    const file = bytes('```sh\nmake\n', Buffer.from('Be brief.', 'utf16le'));
    const [finding] = await findingsIn(repositoryOf({ 'AGENTS.md': file }), 'unclosed-fence');
    assert.deepEqual(finding.fixes(), []);
  });

  it('moves no text of an unknown code page to another file', async () => {
    const section = (title, line) => `## ${title}\n\n${`${line} `.repeat(1200)}\n\n`;
    const text = section('Zasady', 'Każdy błąd jest ważny.') + section('Style', 'Keep functions short.');
    const analyzer = repositoryOf({ 'AGENTS.md': iconv.encode(text, 'windows-1250') });
    const [finding] = await findingsIn(analyzer, 'truncated');
    const created = finding.fixes().flatMap(({ operations = [] }) => operations.map((one) => one.text));
    assert.ok(created.some((one) => one.includes('Keep functions')));
    assert.ok(!created.some((one) => one.includes('jest')));
  });

  it('leaves alone a mark with no front matter after it', async () =>
    assert.deepEqual(await findingsIn(repositoryOf({ 'AGENTS.md': `\ufeff${GUIDE}` }), 'encoding'), []));

  it('points at the first bad byte, on disk and as an editor shows it', async () => {
    const analyzer = repositoryOf({ 'AGENTS.md': bytes('It', [0x92], 's fine') });
    assert.deepEqual((await findingsIn(analyzer, 'encoding'))[0].span, { start: 2, end: 3 });
    analyzer.workspace.edit('AGENTS.md', 'é It\ufffds fine');
    assert.deepEqual((await findingsIn(analyzer, 'encoding'))[0].span, { start: 4, end: 5 });
  });

  it('is still offered for conversion when an editor has replaced the bad byte', async () => {
    const analyzer = repositoryOf({ 'AGENTS.md': bytes('It', [0x92], 's fine') });
    analyzer.workspace.edit('AGENTS.md', 'It\ufffds fine');
    assert.match((await findingsIn(analyzer, 'encoding'))[0].fixes()[0].title, /to UTF-8/);
  });
});
