import { findingsOf, fixOf } from '../../../support/analyze';

const files = {
  '.gitignore': 'private/\n',
  'docs/set up.md': '# Set up\n\n## Tools & keys\n\n<a id="old-name"></a>\n',
  'docs/deep/style.md': '',
};
const expectFindings = (marked, options = {}) => findingsOf('broken-link')(marked, { files, ...options });
const expectFix = (before, after) => fixOf('broken-link')(before, after, { files });

describe('broken-link', () => {
  it("does not take the README above for a folder's own", () =>
    findingsOf('broken-link')(
      `
      See [the overview](README.md) and [the licence](LICENSE.md).
                         ^^^^^^^^^ broken-link
      `,
      { path: 'web/AGENTS.md', files: { 'README.md': '', 'LICENSE.md': '' } },
    ));

  it('reports links, images, definitions and imports', () =>
    expectFindings(`
      [a](docs/gone.md) ![b](logo.png) @docs/rules.md.
          ^^^^^^^^^^^^ broken-link
                             ^^^^^^^^ broken-link
                                        ^^^^^^^^^^^^^ broken-link

      [c]: ./lost.md
           ^^^^^^^^^ broken-link
    `));

  it('checks anchors, here and in other files', () =>
    expectFindings(`
      # Über uns
      [a](#über-uns) [b](docs/set%20up.md#tools--keys) [c](<docs/set up.md#old-name>)
      [d](#team) [e](docs/set%20up.md#secrets)
          ^^^^^ broken-link
                     ^^^^^^^^^^^^^^^^^^^^^^^^ broken-link
    `));

  it('counts from the root too', () => expectFindings('[a](docs/deep/style.md)', { path: 'api/AGENTS.md' }));

  it('is silent on what is not a file of the repository', () =>
    expectFindings(`
      [a](https://example.com/a.md) [b](/guide/intro) [c](../other/a.md) [d](private/a.md) [e](url)
      [f](docs/deep/style.html) [g](docs/set%20up.md#L3) \`@docs/code.md\` @maintainer @scope/tool.js a@b.md
    `));

  it('keeps the fragment and the escapes in a fix', () =>
    expectFix('[a](docs/Set%20Up.md#set-up)', '[a](docs/set%20up.md#set-up)'));
  it('offers the file that moved', () => expectFix('@docs/style.md', '@docs/deep/style.md'));
  it('offers the heading that is near', () =>
    expectFix('# Testing\n[a](#tesitng)', '# Testing\n[a](#testing)'));
});
