import { findingsOf, fixOf } from '../../../support/analyze';

const files = { 'package.json': '{ "scripts": { "test": "mocha" } }', 'yarn.lock': '' };
const expectFindings = findingsOf('no-commands');
const expectFix = fixOf('no-commands');

describe('no-commands', () => {
  it('is silent on a command of any tool, an import, a nested file and a repository with nothing to run', async () => {
    await expectFindings('Check with `cargo nextest run`.', { files });
    await expectFindings('```sh\nverify-all\n```', { files });
    await expectFindings('@docs/guide.md', { files });
    await expectFindings('Be brief.', { files, path: 'web/AGENTS.md' });
    await expectFindings('Be brief.');
  });

  it("adds the repository's commands", () =>
    expectFix(
      '# Shop\n\nBe brief.\n',
      '# Shop\n\nBe brief.\n\n## Commands\n\n- Install: `yarn install`\n- Test: `yarn test`\n',
      { files },
    ));

  it('fills a section that is there already', () =>
    expectFix(
      '## Commands\n\n* Ask first.\n',
      '## Commands\n\n* Ask first.\n\n* Install: `yarn install`\n* Test: `yarn test`\n',
      {
        files,
      },
    ));
});
