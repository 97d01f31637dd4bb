import { findingsOf, fixOf } from '../../../support/analyze';

const files = { 'package.json': '{ "name": "shop" }', 'pnpm-lock.yaml': '' };
const expectFindings = findingsOf('wrong-package-manager');
const expectFix = fixOf('wrong-package-manager');

describe('wrong-package-manager', () => {
  it('reports installs, and scripts that need another tool', () =>
    expectFindings(
      `
      - \`npm ci\`
         ^^^ wrong-package-manager
      - \`yarn test\`
         ^^^^ wrong-package-manager
      - \`npm run test\`
      `,
      { files },
    ));

  for (const [what, text, more] of [
    ['a global install', '`npm install -g pnpm`'],
    ["an install of the repository's own package", '`npm install shop@latest`'],
    ['a warning against it', 'Never run `npm install`.'],
    ['a choice', '```sh\npnpm install\nyarn install\n```'],
    ['a part that has its own manager', '`yarn install`', { 'site/yarn.lock': '' }],
    ['two lockfiles', '`npm install`', { 'package-lock.json': '' }],
  ]) {
    it(`is silent on ${what}`, () => expectFindings(text, { files: { ...files, ...more } }));
  }

  it('follows a cd', () =>
    expectFindings(
      `
      \`cd site && pnpm install\`
                  ^^^^ wrong-package-manager
      `,
      { files: { ...files, 'site/yarn.lock': '' } },
    ));

  it('translates the verb', async () => {
    await expectFix('`npm i zod`', '`pnpm add zod`', { files });
    await expectFix('`yarn lint`', '`npm run lint`', {
      files: { 'package.json': '{"packageManager":"npm@11"}' },
    });
  });
});
