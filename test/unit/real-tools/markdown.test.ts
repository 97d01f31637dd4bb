import { findingsOf, fixOf } from '../../support/analyze';

const expectLinks = findingsOf('broken-link');
const expectPaths = findingsOf('missing-path');

describe('anchors, as a renderer makes them', () => {
  it('leave out badges, the labels of reference links, and tags', () =>
    expectLinks(`
      [a](#build-) [b](#release-steps) [c](#coverage-) [d](#cart-beta) [e](#gridxy) [f](#status)
                                                                                        ^^^^^^^ broken-link
      ## Build [![status](https://example.com/a.svg)](https://example.com)
      ## [Release][r] steps
      ## Coverage [![lines][badge]][r]
      ## Cart <small>beta</small>
      ## \`grid[x][y]\`

      [r]: https://example.com
      [badge]: https://example.com/b.svg
    `));

  it('come from HTML, with or without quotes', () =>
    expectLinks(`
      [a](#till) [b](#stock) [c](#price-list) [d](#shop)
                                                  ^^^^^ broken-link
      ## Notes
      <a name=till></a> <a id=stock class=mark></a> Set name=shop first.

      <h3 align="center">Price <em>list</em></h3>
    `));
});

describe('links that are not written inline', () => {
  const files = { 'docs/setup.md': '# Setup\n', 'docs/logo.png': '' };

  it('are reported in HTML and in definitions', () =>
    expectLinks(
      `
      <p><img width=80 src="docs/icon.png"> <img src=docs/logo.png></p>
                            ^^^^^^^^^^^^^ broken-link

      See <a href='docs/setup.md#usage'>usage</a> and <a href="docs/setup.md">setup</a>.
                   ^^^^^^^^^^^^^^^^^^^ broken-link

      [plan]: docs/plan.md "The plan"
              ^^^^^^^^^^^^ broken-link
      [setup]: <docs/setup.md>
      `,
      { files },
    ));

  it('are left alone in code, comments and footnotes', () =>
    expectLinks(
      `
      Write \`<img src="docs/a.png">\`, or <code><a href="docs/b.md"></code>.
      <!-- <a href="docs/c.md">old</a> -->

      ~~~html
      <a href="docs/d.md">d</a>
      ~~~

      <a data-href="docs/e.md" href="https://example.com">e</a>

      [^1]: docs/f.md
      `,
      { files },
    ));

  it('are fixed in place', () =>
    fixOf('broken-link')('<img src="docs/Logo.png">', '<img src="docs/logo.png">', { files }));
});

describe('where a path is looked for', () => {
  it('counts a tab in a tree as one level', async () => {
    const files = { 'src/lib/a': '', 'src/routes/a': '', 'src/assets/a': '' };
    await expectPaths('~~~\n- src/\n  - lib/\n  - routes/\n\t- assets/\n~~~', { files });
    await expectPaths('~~~\n./\n└── src/\n    ├── lib/\n\t├── routes/\n    └── assets/\n~~~', { files });
  });

  it('includes the other source roots of its module, but not those of another', () =>
    expectPaths(
      `
      See \`shop/app/Port.kt\` and \`shop/app/Till.kt\`.
                                  ^^^^^^^^^^^^^^^^ missing-path
      `,
      {
        path: 'web/src/test/kotlin/AGENTS.md',
        files: {
          'web/src/test/kotlin/shop/app/CartTest.kt': '',
          'web/src/main/kotlin/shop/app/Port.kt': '',
          'pos/src/main/kotlin/shop/app/Till.kt': '',
        },
      },
    ));
});

describe('a selected package', () => {
  const files = { 'package.json': '{}', 'apps/web/package.json': '{ "name": "@shop/storefront" }' };

  it('is fixed inside its quotes and dots', () =>
    fixOf('missing-command')(
      '`pnpm --filter="storefrnt..." install`',
      '`pnpm --filter="storefront..." install`',
      { files },
    ));

  it('need not exist for a command that makes it, or that only passes the option on', () =>
    findingsOf('missing-command')('`npm init -w apps/till`, `pnpm exec turbo --filter till`', { files }));
});
