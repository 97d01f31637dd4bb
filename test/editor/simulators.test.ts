import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually, open, screenshot, uriOf, webviewWith, workbench, writeFiles } from './harness';

describe('the simulators', () => {
  it('open from the lens, and save a changed ring into the block', async () => {
    writeFiles({
      'AGENTS.md': `
        # Cache

        ~~~yaml agentsmd
        placement:
          virtualNodes: 32 # few enough to see
          nodes: [cache-1, cache-2, cache-3]
        ~~~
      `,
    });
    await open('AGENTS.md');
    await (await workbench()).locator('.codelens-decoration a', { hasText: 'Simulate' }).click();
    const panel = await webviewWith('.ring-picture');
    await panel.getByRole('button', { name: 'Add node' }).click();
    await panel.getByRole('button', { name: 'Save to AGENTS.md' }).click();
    await eventually(() =>
      assert.match(
        readFileSync(uriOf('AGENTS.md').fsPath, 'utf8'),
        /to see\n {2}nodes: \[cache-1, cache-2, cache-3, cache-4]/,
      ),
    );
    await panel.getByRole('button', { name: 'Saved in AGENTS.md' }).waitFor();
    await screenshot('simulator ring');

    const marks = { Shards: '.tenant', Compare: '.comparison .bar', Stampede: '.chart path' };
    for (const [tab, selector] of Object.entries(marks)) {
      await panel.getByRole('tab', { name: tab }).click();
      await panel.locator(selector).first().waitFor();
      await screenshot(`simulator ${tab.toLowerCase()}`);
    }
  });
});
