import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { findNeovim } from '../../scripts/hosts/programs';
import { CLI, repositoryOnDisk } from '../support/cli';
import { dedent } from '../support/marked-text';
import { MISSPELT, TEAM } from './samples';

describe('Neovim', () => {
  it('shows a diagnostic, applies its quick fix and renames an agent, set up as the manual says', function () {
    // The first run may have to install Neovim.
    this.timeout(300_000);
    const manual = readFileSync(path.join(__dirname, '../../docs/other-editors.md'), 'utf8');
    const root = repositoryOnDisk({
      'AGENTS.md': MISSPELT,
      'api/AGENTS.md': '## Handoffs\n- Reviewer → Planner: remarks\n',
      'init.lua': /```lua\n([^]*?)```/
        .exec(manual)[1]
        .replace("'agentsmd', 'lsp'", "vim.env.NODE, vim.env.CLI, 'lsp'"),
    });
    const env = { NODE: process.execPath, CLI, PATH: process.env.PATH, HOME: path.join(root, '.git') };
    const script = path.join(__dirname, 'neovim.lua');
    const shown = execFileSync(findNeovim(), ['--headless', '-u', 'init.lua', '-l', script], {
      cwd: root,
      env,
      encoding: 'utf8',
    });

    assert.equal(shown, 'unknown-agent at 5:14');
    const saved = (file) => readFileSync(path.join(root, file), 'utf8');
    assert.equal(saved('AGENTS.md'), dedent(TEAM).replaceAll('Reviewer', 'Critic'));
    assert.equal(saved('api/AGENTS.md'), '## Handoffs\n- Critic → Planner: remarks\n');
  });
});
