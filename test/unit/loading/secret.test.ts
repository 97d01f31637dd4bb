import assert from 'node:assert/strict';
import fc from 'fast-check';
import { scanSecrets } from '../../../server/src/node/secret-scanner';
import { analyzerOf, fixOf } from '../../support/analyze';
import { CREDENTIALS, GITHUB_TOKEN, privateKey } from '../../support/credentials';
import { findingsIn, repositoryOf, sectionOf, utf16 } from '../../support/loading';

describe('secret', () => {
  it('names the kind, and no finding repeats the value', async () => {
    const text = `# Guide\n\nSee [the notes](docs/${GITHUB_TOKEN}.md).\n`;
    const { analysis, findings } = await repositoryOf({ 'AGENTS.md': text }).check('AGENTS.md');
    assert.equal(findings.find(({ rule }) => rule === 'secret').subject, 'GitHub token');
    assert.ok(!JSON.stringify([findings, analysis.text]).includes(GITHUB_TOKEN.slice(4, 12)));
  });

  it('puts a variable in its place', () =>
    fixOf('secret')(`Run \`gh auth ${GITHUB_TOKEN}\`.`, 'Run `gh auth $GITHUB_TOKEN`.', {
      host: { scanSecrets },
    }));

  it('checks UTF-16 and custom agents too', async () => {
    const analyzer = repositoryOf({ 'AGENTS.md': utf16(GITHUB_TOKEN), 'ship.agent.md': GITHUB_TOKEN });
    for (const path of analyzer.files()) assert.equal((await findingsIn(analyzer, 'secret', path)).length, 1);
  });

  it('scans only the chunk that a keystroke changed', async () => {
    const scanned = [];
    const text = ['One', 'Two', 'Three'].map((title) => sectionOf(title, 3000)).join('') + GITHUB_TOKEN;
    const spy = (chunk) => (scanned.push(chunk), scanSecrets(chunk));
    const analyzer = analyzerOf({ 'AGENTS.md': text }, { scanSecrets: spy });
    await analyzer.analyze('AGENTS.md');
    scanned.length = 0;
    analyzer.workspace.edit('AGENTS.md', text.replace('Two', 'Twos'));
    const { secrets, source } = await analyzer.analyze('AGENTS.md');
    assert.equal(scanned.length, 1);
    assert.ok(scanned[0].includes('Twos') && scanned[0].length < 400);
    assert.equal(source.text.slice(secrets[0].span.start, secrets[0].span.end), GITHUB_TOKEN);
  });

  it('finds by chunks, edit after edit, what it finds in the whole text', () => {
    const awsKey = CREDENTIALS.aws.at(-1).value;
    const piece = fc.constantFrom(
      sectionOf('Notes', 300),
      '\n\n',
      ` ${GITHUB_TOKEN} `,
      privateKey('', '\n\n'),
      `${'word '.repeat(60)}secret_access_key:\n\n${awsKey} `,
      '-----BEGIN ',
      'word '.repeat(800),
    );
    const versions = fc.array(fc.array(piece, { maxLength: 8 }), { minLength: 2, maxLength: 3 });
    const property = fc.asyncProperty(versions, async (texts) => {
      const analyzer = repositoryOf({ 'AGENTS.md': '' });
      for (const text of texts.map((pieces) => pieces.join(''))) {
        analyzer.workspace.edit('AGENTS.md', text);
        assert.deepEqual((await analyzer.analyze('AGENTS.md')).secrets, await scanSecrets(text));
      }
    });
    return fc.assert(property, { seed: 7, numRuns: 30 });
  });
});
