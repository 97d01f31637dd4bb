import assert from 'node:assert/strict';
import axe from 'axe-core';
import { launch, showPanel } from './browser';

export { eventually } from '../../support/eventually';
export { THEMES } from './browser';

let browser;
const open = [];

/** Opens the panel on a text; `showPanel` lists the options. The test fails if the page reports any error. */
export async function openPanel(text, options = {}) {
  const panel = await showPanel(await (browser ??= launch()), text, options);
  open.push(panel);
  return panel;
}

export async function expectAccessible({ page }) {
  const blankIcons = await page
    .locator('.codicon')
    .evaluateAll((icons) =>
      icons
        .filter((icon) => getComputedStyle(icon, '::before').content === 'none')
        .map((icon) => icon.className),
    );
  assert.deepEqual(blankIcons, []);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)}\n${failureSummary}`),
    ),
    [],
  );
}

afterEach(async function () {
  const panels = open.splice(0);
  const faults = panels.flatMap((panel) => panel.faults);
  if (this.currentTest.isFailed())
    await panels.at(-1)?.screenshot(`failed ${this.currentTest.title.replace(/\W+/g, ' ')}`);
  await Promise.all(panels.map(({ page }) => page.close()));
  assert.deepEqual(faults, []);
});

after(async () => (await browser)?.close());
