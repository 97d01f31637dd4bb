// Run by scripts/bench/activation.ts, in a new window where nothing has been activated yet.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { extensions } from 'vscode';

async function timeToActivate(id) {
  const extension = extensions.getExtension(id);
  assert.equal(extension.isActive, false);
  // The window's own start-up, or the previous extension's, would be counted too.
  await setTimeout(5000);
  const [start, used] = [performance.now(), process.cpuUsage()];
  await extension.activate();
  const { user, system } = process.cpuUsage(used);
  return { elapsed: performance.now() - start, processor: (user + system) / 1000 };
}

it('activation', async function () {
  const ours = await timeToActivate('agentsmd.agentsmd');
  const markdown = await timeToActivate('vscode.markdown-language-features');
  this.test.title = `measured ${JSON.stringify({ ours, markdown })}`;
});
