import assert from 'node:assert/strict';
import { projectCommands } from '../../../server/src/core/manifests';
import { analyzerOf } from '../../support/analyze';

const commandsOf = (files, folder = '') =>
  projectCommands(analyzerOf(files).workspace, folder).map(
    ({ purpose, command }) => `${purpose}: ${command}`,
  );

const scripts = '{ "scripts": { "build": "tsc", "test": "mocha", "release": "np" } }';

describe("a project's commands", () => {
  it('uses npm when nothing says otherwise', () =>
    assert.deepEqual(commandsOf({ 'package.json': scripts }), [
      'install: npm install',
      'build: npm run build',
      'test: npm test',
    ]));

  it('uses the manager of the workspace around a package', () =>
    assert.deepEqual(commandsOf({ 'pnpm-lock.yaml': '', 'web/package.json': scripts }, 'web'), [
      'install: pnpm install',
      'build: pnpm build',
      'test: pnpm test',
    ]));

  it("keeps `run` for bun, whose own `test` is not the project's", () =>
    assert.ok(commandsOf({ 'bun.lock': '', 'package.json': scripts }).includes('test: bun run test')));

  it('leaves out the test script that `npm init` writes', () =>
    assert.deepEqual(commandsOf({ 'package.json': '{"scripts":{"test":"echo no test specified"}}' }), [
      'install: npm install',
    ]));

  it('prefers a task runner to the toolchain under it', () =>
    assert.deepEqual(
      commandsOf({
        'go.mod': '',
        Makefile: 'test:\n\tgo test -race ./...\n',
        justfile: 'lint:\n  revive\n',
        'Taskfile.yml': 'tasks:\n  fmt: gofumpt -w .\n',
      }),
      ['build: go build ./...', 'test: make test', 'lint: just lint', 'format: task fmt'],
    ));

  it('names a Python tool only if the project does', () =>
    assert.deepEqual(commandsOf({ 'uv.lock': '', 'pyproject.toml': 'dev = ["pytest"]' }), [
      'install: uv sync',
      'test: uv run pytest',
    ]));

  it('invents nothing', () => assert.deepEqual(commandsOf({ 'README.md': '' }), []));
});
