import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { commands, ConfigurationTarget, languages, window, workspace } from 'vscode';
import { MISSPELT } from '../lsp/samples';
import { runCli } from '../support/cli';
import {
  eventually,
  moveCursor,
  open,
  pause,
  root,
  rulesIn,
  screenshot,
  uriOf,
  webviewWith,
  workbench,
  writeAndWait,
  writeFiles,
} from './harness';
import { serverIds } from './harness/processes';
import { MANUAL } from './manual';

const hasError = (file) => rulesIn(file).includes('unknown-agent');

describe('findings in the editor', () => {
  it('cover closed files, and follow the disk', async () => {
    writeFiles({ 'api/AGENTS.md': MISSPELT, 'README.md': MISSPELT });
    await open('README.md');
    await eventually(() => assert.ok(hasError('api/AGENTS.md')));
    assert.deepEqual(rulesIn('README.md'), []);
    rmSync(uriOf('api').fsPath, { recursive: true });
    await eventually(() => assert.deepEqual(rulesIn('api/AGENTS.md'), []));
  });

  it('are the same as those of the command line', async () => {
    writeFiles({
      '.agentsmd.json': '{ "rules": { "placeholder": "error", "no-such-rule": "off" }, "ignore": ["old"] }',
      'package.json': '{ "scripts": { "build": "tsc" } }',
      'src/index.ts': '',
      'AGENTS.md': `${MANUAL}\nCommands:\n- 🍏 Run \`npm run biuld\`, then read \`src/main.ts\`.\n`,
      'api/AGENTS.md': '# API\r\n\r\nOwned by {{the team}}.\r\n\r\n```sh\r\nls\r\n',
      'old/AGENTS.md': MISSPELT,
      'web/agents.md': MISSPELT,
    });
    await open('api/AGENTS.md');
    const SEVERITIES = ['error', 'warning', 'info', 'hint'];
    const inEditor = () =>
      languages
        .getDiagnostics()
        .flatMap(([uri, diagnostics]) =>
          diagnostics
            .filter(({ source }) => source === 'agentsmd')
            .map(({ code, severity, message, range: { start, end } }) =>
              [
                workspace.asRelativePath(uri),
                start.line + 1,
                start.character + 1,
                end.line + 1,
                end.character + 1,
                SEVERITIES[severity],
                code.value,
                message,
              ].join(' '),
            ),
        );
    const onCommandLine = runCli(root, ['check', '--format', 'json'], { env: { ELECTRON_RUN_AS_NODE: '1' } })
      .json()
      .files.flatMap(({ path, findings }) =>
        findings.map(({ line, column, endLine, endColumn, severity, rule, message }) =>
          [path, line, column, endLine, endColumn, severity, rule, message].join(' '),
        ),
      );
    assert.ok(onCommandLine.length >= 5, onCommandLine.join('\n'));
    await eventually(() => assert.deepEqual(inEditor().sort(), onCommandLine.sort()));
  });

  it("obey the editor's settings", async () => {
    writeFiles({ 'AGENTS.md': MISSPELT });
    await open('AGENTS.md');
    const useRules = (rules) =>
      workspace.getConfiguration('agentsmd').update('rules', rules, ConfigurationTarget.Global);
    await eventually(() => assert.ok(hasError('AGENTS.md')));
    await useRules({ 'unknown-agent': 'off' });
    await eventually(() => assert.ok(!hasError('AGENTS.md')));
    await useRules(undefined);
    await eventually(() => assert.ok(hasError('AGENTS.md')));
  });

  it('have their rules listed in the settings, where a wrong name is flagged', async () => {
    writeFiles({
      '.vscode/settings.json': '{ "agentsmd.rules": { "unknown-agent": "off", "unkown-agent": "off" } }',
    });
    await open('.vscode/settings.json');
    await eventually(() =>
      assert.deepEqual(
        languages.getDiagnostics(uriOf('.vscode/settings.json')).map(({ message }) => message),
        ['Property unkown-agent is not allowed.'],
      ),
    );
    rmSync(uriOf('.vscode').fsPath, { recursive: true });
    await eventually(() =>
      assert.deepEqual(Object.keys(workspace.getConfiguration('agentsmd').get('rules')), []),
    );
  });

  for (const [place, command, container] of [
    ['a hover', 'editor.action.showHover', '.monaco-hover'],
    ['the Problems view', 'workbench.actions.view.problems', '.markers-panel'],
  ]) {
    it(`open their rule's page, rendered, from ${place}`, async () => {
      writeFiles({ 'AGENTS.md': MISSPELT });
      moveCursor(await open('AGENTS.md'), 'Reve‸iwer');
      await eventually(() => assert.ok(hasError('AGENTS.md')));
      await commands.executeCommand(command);
      await (await workbench()).locator(`${container} a`, { hasText: 'unknown-agent' }).click();
      await webviewWith('h1:has-text("unknown-agent")');
      await commands.executeCommand('workbench.action.focusFirstEditorGroup');
      await eventually(pause);
      await screenshot('rule page');
      assert.deepEqual(
        window.tabGroups.all[1].tabs
          .map(({ label }) => label)
          .filter((label) => /AGENTS|unknown/.test(label)),
        ['unknown-agent.md'],
      );
    });
  }

  it('come back, with unsaved text, after the server is killed or restarted', async () => {
    writeFiles({ 'AGENTS.md': '' });
    const editor = await open('AGENTS.md');
    const type = (text) => editor.edit((builder) => builder.insert(editor.document.positionAt(0), text));
    await type(MANUAL);
    await eventually(() => assert.ok(hasError('AGENTS.md')));

    const [killed] = serverIds();
    process.kill(killed, 'SIGKILL');
    await type('{{the first blank}}\n\n');
    const placeholders = () => rulesIn('AGENTS.md').filter((rule) => rule === 'placeholder').length;
    await eventually(() => assert.deepEqual([placeholders(), hasError('AGENTS.md')], [1, true]));

    await commands.executeCommand('agentsmd.restartServer');
    await type('{{the second blank}}\n\n');
    await eventually(() => assert.deepEqual([placeholders(), serverIds().length], [2, 1]));
  });

  it('leave out a deleted file that the editor still holds, after a restart too', async () => {
    await writeAndWait({ 'CLAUDE.md': 'Be brief.\n', 'AGENTS.md': 'Release to {{the first stage}}.\n' });
    await open('AGENTS.md');
    await workspace.openTextDocument(uriOf('CLAUDE.md'));
    await eventually(() => assert.ok(rulesIn('AGENTS.md').includes('shadowed')));
    rmSync(uriOf('CLAUDE.md').fsPath);
    await eventually(() => assert.deepEqual(rulesIn('AGENTS.md'), ['placeholder']));

    await commands.executeCommand('agentsmd.restartServer');
    await writeAndWait({});
    await eventually(() => assert.deepEqual(rulesIn('AGENTS.md'), ['placeholder']));
  });
});
