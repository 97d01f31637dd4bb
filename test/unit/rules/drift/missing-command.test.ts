import assert from 'node:assert/strict';
import { check, findingsOf, fixOf } from '../../../support/analyze';

const files = {
  'package.json':
    '{ "scripts": { "test:unit": "mocha" }, "devDependencies": { "typescript": "6", "@acme/knip": "1" } }',
  'web/package.json': '{ "name": "@shop/web", "scripts": { "dev": "vite" } }',
  Makefile:
    'DIR := mk\ninclude $(DIR)/*.mk\n-include .env\nSTEPS = lint vet\n$(STEPS):\nimage-%:\nall: X=1\n',
  'mk/release.mk': 'release sign: lint\n\techo fake: rule\n',
  justfile: "import 'ci.just'\nmod docs\nalias t := test\nurl := 'a:b'\n@test filter='a:b':\n  cargo test\n",
  'ci.just': 'audit:\n',
  'docs/mod.just': 'serve:\n',
  'Taskfile.yml': 'includes:\n  db: ./db\ntasks:\n  up:\n    aliases: [u]\n  seed:*: echo\n',
  'db/Taskfile.yml': 'tasks:\n  migrate: echo\n',
};

async function missingIn(text, repository = files) {
  const { findings } = await check(text, { files: repository });
  return findings.filter(({ rule }) => rule === 'missing-command').map(({ subject }) => subject);
}

describe('missing-command', () => {
  it('reports a phony name with no rule, unless rules are computed', async () => {
    const Makefile = '.PHONY: lint check\nlint:\n';
    assert.deepEqual(await missingIn('`make check`', { Makefile }), ['check']);
    for (const rules of ['$(shell ls steps):\n', '$(foreach step,$(STEPS),$(eval $(call RULE,$(step))))\n'])
      assert.deepEqual(await missingIn('`make check`', { Makefile: Makefile + rules }), []);
  });

  it('checks commands under "Examples", but not one that is given as an example', async () => {
    assert.deepEqual(await missingIn('## Examples\n\n- `npm run demo`'), ['demo']);
    assert.deepEqual(await missingIn('- Examples: `npm run test:examples`'), ['test:examples']);
    assert.deepEqual(await missingIn('Name it after its tool, e.g. `npm run demo`.'), []);
  });

  it('marks the name, in spans and in blocks', () =>
    findingsOf('missing-command')(
      `
      Run \`npm run e2e\`.
                   ^^^ missing-command
      ~~~console
      $ CI=1 make lint \\
          bundle # takes a minute
          ^^^^^^ missing-command
      make output
      ~~~
      `,
      { files },
    ));

  for (const [command, name] of Object.entries({
    'npm test': 'test',
    'pnpm build': 'build',
    'yarn test:e2e': 'test:e2e',
    'bun run --silent seed': 'seed',
    'pnpm --filter web test:unit': 'test:unit',
    'pnpm -C web run test:unit': 'test:unit',
    'npm run test:unit -w @shop/web': 'test:unit',
    'yarn workspace @shop/web lint': 'lint',
    'cd web && npm run test:unit': 'test:unit',
    'make -j 4 all': 'all',
    'make fake': 'fake',
    'make -f mk/release.mk vet': 'vet',
    'just url': 'url',
    'just docs build': 'docs::build',
    'task db:reset': 'db:reset',
  })) {
    it(`reports ${command}`, async () => assert.deepEqual(await missingIn(`Run \`${command}\`.`), [name]));
  }

  for (const command of [
    ...[
      'npm run test:unit -- --grep x',
      'npm run dev',
      'pnpm -F "./web" dev',
      'pnpm -r dev',
      'npm run e2e --if-present',
    ],
    ...[
      'pnpm install',
      'pnpm tsc',
      'yarn knip',
      'bun test',
      'bun run tool.ts',
      'npm run <script>',
      'npm run a/b',
    ],
    ...['make release sign', 'make vet V=1', 'make image-web', 'make -C nowhere all', 'make sure it builds'],
    ...[
      'just t',
      'just test one',
      'just audit',
      'just docs serve',
      'just docs::serve',
      'just --list',
      'just the one',
    ],
    ...['task u', 'task seed:users', 'task db:migrate', 'cd ~/other && make all', 'echo "make all"'],
  ]) {
    it(`accepts ${command}`, async () => assert.deepEqual(await missingIn(`Run \`${command}\`.`), []));
  }

  it('is silent on negations, other languages and here-documents', async () => {
    const text = 'There is no `npm run e2e`.\n\n```py\nmake all\n```\n\n```sh\ncat <<END\nmake all\nEND\n```';
    assert.deepEqual(await missingIn(text), []);
  });

  it('is silent where it cannot see the whole manifest', async () => {
    const text = '`npm run e2e`, `make all`, `just all`, `task all`';
    assert.deepEqual(await missingIn(text), ['e2e', 'all', 'all', 'all']);
    const unclear = {
      'package.json': '{ "scripts": { "test": ',
      Makefile: 'include $(shell find-rules)\n',
      justfile: "import '../../shared.just'\n",
      'Taskfile.yml': 'tasks: [\n',
    };
    assert.deepEqual(await missingIn(text, unclear), []);
    assert.deepEqual(await missingIn(text, {}), []);
  });

  it('is silent on a command that is only run if it is set up', async () =>
    assert.deepEqual(await missingIn('Run `npm run lint` (if configured).'), []));

  const utf16 = (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le'));
  for (const [manner, save] of Object.entries({
    'a byte-order mark': (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'UTF-16': utf16,
  })) {
    it(`reads manifests saved with ${manner}`, async () => {
      const saved = {
        'package.json': save('{\n  // ours\n  "scripts": { "up": "x", },\n}\n'),
        Makefile: save('up \\\n  left:\n\techo\n'),
        justfile: save('up:\n  echo\n'),
        'Taskfile.yml': save('tasks:\n  up: echo\n'),
      };
      const text = (name) =>
        ['npm run', 'make', 'just', 'task'].map((tool) => `\`${tool} ${name}\``).join(' ');
      assert.deepEqual(await missingIn(`${text('up')} \`make left\``, saved), []);
      assert.equal((await missingIn(text('down'), saved)).length, 4);
    });
  }

  it('offers the one name that is near', () =>
    fixOf('missing-command')('`npm run unit-test`', '`npm run test:unit`', { files }));
});
