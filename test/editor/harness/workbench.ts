/** The editor as a user sees it, through Playwright. */
import assert from 'node:assert/strict';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { ConfigurationTarget, workspace } from 'vscode';
import { eventually } from '../../support/eventually';

const SCREENSHOTS = path.resolve(__dirname, '../../.cache/screenshots');
const THEMES = {
  dark: 'Default Dark Modern',
  light: 'Default Light Modern',
  contrast: 'Default High Contrast',
};
const THEME_CLASSES = { dark: 'vs-dark', light: 'vs', contrast: 'hc-black' };

let connected;

async function connect() {
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${process.env.AGENTSMD_TEST_PORT}`);
  const [page] = browser.contexts()[0].pages();
  page.setDefaultTimeout(60_000);
  return page;
}

/** The Playwright page of the window that the tests run in. */
export const workbench = () => (connected ??= connect());

/** The frame of the webview that holds `selector`, once there is one. A window's first webview is slow to start. */
export const webviewWith = (selector) =>
  eventually(async () => {
    const page = await workbench();
    for (const frame of page.frames().filter((one) => one !== page.mainFrame())) {
      if (await frame.locator(selector).count()) return frame;
    }
    assert.fail(`No webview holds ${selector}`);
  }, 150);

/** Chooses an entry of the open quick pick, by typing part of it. */
export async function choose(text) {
  const page = await workbench();
  await page.locator('.quick-input-box input').fill(text);
  await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: text }).waitFor();
  await page.keyboard.press('Enter');
}

/** `dark`, `light` or `contrast`. */
export async function useTheme(theme) {
  await workspace
    .getConfiguration('workbench')
    .update('colorTheme', THEMES[theme], ConfigurationTarget.Global);
  await (await workbench()).waitForSelector(`.monaco-workbench.${THEME_CLASSES[theme]}`);
}

export async function screenshot(name) {
  await (await workbench()).screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) });
}
