import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Git } from '../../server/src/node/git';
import { GitHistory } from '../../server/src/node/git-history';
import { repositoryOnDisk, runCli } from '../support/cli';
import { commit, git, gitRepository, sources } from '../support/git';

const FILES = { ...sources('src/app.ts', 'src/client.ts'), 'AGENTS.md': '# Shop\n\nSee `src/client.ts`.\n' };
const RENAME = { 'src/pool é.ts': { from: 'src/client.ts' } };

const WITHOUT_GIT = { env: { PATH: repositoryOnDisk({}) } };

const findingsIn = (root, args = [], options = {}) =>
  runCli(root, ['check', '--format', 'json', ...args], options)
    .json()
    .files.flatMap(({ findings }) => findings)
    .filter(({ severity }) => severity !== 'hint');
const messagesIn = (...args) => findingsIn(...args).map(({ message }) => message);

function cloneOf(source, ...options) {
  const root = path.join(repositoryOnDisk({}), 'clone');
  git(source, 'clone', '-q', ...options, pathToFileURL(source).href, root);
  return root;
}

describe("check, with git's history", () => {
  it('names the commit, and fixes the path', () => {
    const root = gitRepository(FILES);
    const id = commit(root, RENAME);
    assert.deepEqual(messagesIn(root), [
      `"src/client.ts" was renamed to "src/pool é.ts" in ${id} (2026-03-04).`,
    ]);
    runCli(root, ['check', '--fix-suggested']);
    assert.equal(readFileSync(path.join(root, 'AGENTS.md'), 'utf8'), '# Shop\n\nSee `src/pool é.ts`.\n');
  });

  it('names the commit that renamed a script', () => {
    const root = gitRepository({ 'AGENTS.md': '`make vet`', Makefile: 'vet:\n\tgo vet\n' });
    const id = commit(root, { Makefile: 'lint:\n\tgo vet\n' });
    commit(root, { Makefile: 'lint:\n\tgo vet\nall:\n' });
    assert.deepEqual(messagesIn(root), [
      `The target "vet" of Makefile was renamed to "lint" in ${id} (2026-03-04).`,
    ]);
  });

  const BARE = '# Shop\n\nSee `client.ts`.\n';
  for (const [manner, bytes] of Object.entries({
    CRLF: BARE.replaceAll('\n', '\r\n'),
    CR: BARE.replaceAll('\n', '\r'),
    'UTF-16': Buffer.from(`\ufeff${BARE}`, 'utf16le'),
  }))
    it(`finds who wrote a line of a file saved with ${manner}`, () =>
      assert.match(
        messagesIn(gitRepository({ ...FILES, 'AGENTS.md': bytes }, RENAME)).join(),
        /was renamed/,
      ));

  it('does so through a symlink, and sees a deletion that is not staged', () => {
    const root = gitRepository({ ...sources('src/app.ts', 'src/client.ts'), 'CLAUDE.md': BARE });
    symlinkSync('CLAUDE.md', path.join(root, 'AGENTS.md'));
    commit(root);
    rmSync(path.join(root, 'src/client.ts'));
    assert.deepEqual(messagesIn(root), [
      '"src/client.ts" was removed in a change that is not committed yet.',
    ]);
  });

  it("is not led astray by git's variables, as in a hook, or by settings that shape its output", () => {
    const root = gitRepository({ ...FILES, 'AGENTS.md': BARE }, RENAME);
    for (const setting of [
      'blame.ignoreRevsFile=gone',
      'color.ui=always',
      'log.follow=true',
      'diff.renames=false',
    ])
      git(root, 'config', ...setting.split('='));
    assert.match(
      messagesIn(root, [], { env: { GIT_DIR: path.join(gitRepository(FILES), '.git') } }).join(),
      /was renamed/,
    );
  });

  for (const [lack, open] of Object.entries({
    git: () => [gitRepository(FILES, RENAME), [], WITHOUT_GIT],
    'older commits': () => [cloneOf(gitRepository(FILES, RENAME), '--depth=1')],
    'a sound repository': () => [repositoryOnDisk({ 'AGENTS.md': FILES['AGENTS.md'], 'src/app.ts': '' })],
  }))
    it(`still warns, but is not certain, without ${lack}`, () =>
      assert.deepEqual(
        findingsIn(...open()).map(({ severity, certain, message }) => [severity, certain, message]),
        [['warning', false, '"src/client.ts" does not exist.']],
      ));

  it("starts no program that the repository's settings name", () => {
    const files = {
      ...FILES,
      'AGENTS.md': `${BARE}\n\`make vet\`\n`,
      Makefile: 'vet:\n',
      '.gitattributes': '* diff=x filter=x\n',
    };
    const root = gitRepository(files, { ...RENAME, Makefile: 'all:\n' });
    const mark = path.join(root, '.git/ran');
    const keys =
      'core.fsmonitor core.pager diff.external diff.x.textconv diff.x.command filter.x.clean filter.x.smudge';
    for (const key of keys.split(' ')) git(root, 'config', key, 'touch .git/ran #');
    appendFileSync(path.join(root, 'AGENTS.md'), '\nBe brief.\n');
    assert.equal(
      findingsIn(root, ['--since', 'HEAD~1']).filter(({ message }) => / was /.test(message)).length,
      2,
    );
    assert.equal(existsSync(mark), false);
    git(root, 'diff', 'HEAD');
    assert.equal(existsSync(mark), true, 'plain git does start them');
  });

  it('fetches nothing into a partial clone', () => {
    const source = gitRepository(FILES, { ...RENAME, 'AGENTS.md': `${FILES['AGENTS.md']}\nBe brief.\n` });
    git(source, 'config', 'uploadpack.allowFilter', 'true');
    const root = cloneOf(source, '--filter=blob:none');
    const absent = () => git(root, 'rev-list', '--objects', '--missing=print', 'HEAD').match(/^\?/gm).length;
    const before = absent();
    assert.match(messagesIn(root).join(), /was renamed/);
    assert.equal(absent(), before);
  });

  it('gives up a search at its deadline, and says that it is not complete', async () => {
    const root = gitRepository(FILES, RENAME);
    const history = new GitHistory(new Git(root, 300));
    // Git waits for ever to read a graft file that is a pipe with no writer.
    const head = await new GitHistory(new Git(root)).head();
    execFileSync('mkfifo', [path.join(root, '.git/info/grafts')]);
    assert.deepEqual(await history.removals(head, {}), { commits: [], isComplete: false });
  });

  it('searches only the new commits after a commit, and all after a checkout', async () => {
    const root = gitRepository(FILES, RENAME);
    const history = new GitHistory(new Git(root));
    const removals = async () => (await history.removals(await history.head(), {})).commits;
    const [first] = await removals();
    commit(root, { 'src/app.ts': null });
    const [newest, kept] = await removals();
    assert.deepEqual([newest.paths, kept === first], [['src/app.ts'], true]);
    git(root, 'checkout', '-q', 'HEAD~2');
    assert.deepEqual(await removals(), []);
  });
});

describe('check --since', () => {
  const guide =
    '- `src/old.ts`\n- `src/app.ts`\n- `src/client.ts`\n- `npm run gone`\n- `npm test`\n- [a](docs/a.md#up)\n';
  const start = () =>
    gitRepository(
      {
        ...FILES,
        ...sources('src/old.ts'),
        'AGENTS.md': guide,
        'package.json': '{ "scripts": { "test": "a" } }',
        'docs/a.md': '# Up\n',
      },
      { 'src/old.ts': null },
    );
  const since = (root, revision) =>
    findingsIn(root, ['--since', revision]).map(({ line, subject }) => `${line} ${subject}`);

  it('reports what a change broke, though it left the guide alone', () => {
    const root = start();
    assert.deepEqual(since(root, 'HEAD'), []);
    commit(root, { ...RENAME, 'package.json': '{}', 'docs/a.md': '# Down\n' });
    assert.deepEqual(since(root, 'HEAD~1'), ['3 src/client.ts', '5 test', '6 docs/a.md#up']);
  });

  it('knows an old finding that has moved, from a new one with the same subject', () => {
    const root = start();
    writeFileSync(path.join(root, 'AGENTS.md'), `Start with \`npm run gone\`.\n\n${guide}`);
    assert.deepEqual(since(root, 'main'), ['1 gone']);
  });

  it('follows a guide that was moved, and reports all of a new one', () => {
    const root = start();
    commit(root, { 'AGENTS.override.md': { from: 'AGENTS.md' }, 'docs/AGENTS.md': '[b](b.md)\n' });
    assert.deepEqual(since(root, 'HEAD~1'), ['1 b.md']);
  });

  it('fixes only what it reports', () => {
    const root = start();
    commit(root, RENAME);
    commit(root, { 'src/main.ts': { from: 'src/app.ts' } });
    runCli(root, ['check', '--since', 'HEAD~1', '--fix-suggested']);
    assert.equal(readFileSync(path.join(root, 'AGENTS.md'), 'utf8'), guide.replace('app.ts', 'main.ts'));
  });

  it('says how to fetch a revision that a shallow clone lacks, and then works', () => {
    const source = start();
    git(source, 'checkout', '-qb', 'work');
    commit(source, RENAME);
    const root = cloneOf(source, '--depth=1');
    const { status, stderr } = runCli(root, ['check', '--since', 'origin/main']);
    assert.equal(status, 2);
    git(root, .../"git (fetch origin .*?)"/.exec(stderr)[1].split(' '));
    assert.deepEqual(since(root, 'origin/main'), ['3 src/client.ts']);
  });

  it('names the cause where there is no repository or no git, or the revision is an option', () => {
    const errorOf = (root, revision, options = {}) =>
      runCli(root, ['check', `--since=${revision}`], options).stderr;
    assert.match(
      errorOf(repositoryOnDisk(FILES), 'HEAD'),
      /cannot compare with "HEAD": .*not a git repository/,
    );
    assert.match(errorOf(start(), 'HEAD', WITHOUT_GIT), /git is not installed/);
    assert.match(errorOf(start(), '--all'), /no such commit/);
  });
});
