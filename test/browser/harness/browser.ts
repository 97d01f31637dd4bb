/** The built webview in Chromium, under its real content security policy. Run `npm run build` first. */
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { pageOf } from '../../../client/src/panel/page';
import { findChromium } from '../../../scripts/hosts/programs';
import { Host } from './host';
import COLOURS from './themes.json';

const ROOT = path.resolve(__dirname, '../../..');
/** Nothing listens there: every request is answered, or refused, inside the test. */
const ORIGIN = 'http://localhost';

/** `dark`, `light`, `high-contrast` and `high-contrast-light`, with the colours of VS Code 1.114's own themes. */
export const THEMES = Object.keys(COLOURS);

const FONTS = {
  'font-family': '-apple-system, "Segoe UI", Arial, sans-serif',
  'font-size': '13px',
  'font-weight': 'normal',
  'editor-font-family': 'Menlo, Consolas, "Liberation Mono", monospace',
};

/** What the editor does to a webview's page before the page's own script runs. */
const preludeFor = (theme) => `
  window.acquireVsCodeApi = () => {
    for (const [name, value] of ${JSON.stringify(Object.entries({ ...FONTS, ...COLOURS[theme] }))})
      document.documentElement.style.setProperty('--vscode-' + name, value);
    document.body.className = 'vscode-${theme}${theme === 'high-contrast-light' ? ' vscode-high-contrast' : ''}';
    return {
      postMessage: (message) => void toHost(JSON.parse(JSON.stringify(structuredClone(message)))),
      getState: () => JSON.parse(sessionStorage.state ?? 'null') ?? undefined,
      setState: (state) => (sessionStorage.state = JSON.stringify(state)),
    };
  };`;

export const launch = () => chromium.launch({ executablePath: findChromium() });

const SIMULATORS = ['Ring', 'Shards', 'Compare', 'Stampede'];

/** Selects a tab, by way of the one that the simulators may sit behind. */
export async function turnTo(page, name) {
  const tab = page.getByRole('tab', { name });
  if (SIMULATORS.includes(name) && !(await tab.count()))
    await page.getByRole('tab', { name: 'Simulators' }).click();
  await tab.click();
}

/** Options: the file's `path`, other `files`, a `tab`'s title, `theme`, `width`, `height`, `scale` and `motion`. */
export async function showPanel(browser, text, options = {}) {
  const { path: file = 'AGENTS.md', files = {}, tab, theme = 'dark', width = 760, height = 820 } = options;
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: options.scale ?? 1,
    reducedMotion: options.motion ? 'no-preference' : 'reduce',
  });
  page.setDefaultTimeout(20_000);

  /** Errors in the page, breaches of the policy, and requests for anything but our own files. */
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  await page.route('**', (route) => {
    const url = route.request().url();
    const html = pageOf({ source: ORIGIN, script: '/dist/webview.js', styles: '/dist/webview.css' });
    if (url === `${ORIGIN}/`) return route.fulfill({ contentType: 'text/html', body: html });
    if (url.startsWith(`${ORIGIN}/dist/`))
      return route.fulfill({ path: path.join(ROOT, new URL(url).pathname) });
    faults.push(`A request for ${url}`);
    return route.abort();
  });

  // It resolves when the message has been drawn.
  const post = (message) =>
    page.evaluate(
      (json) =>
        new Promise((resolve) => {
          addEventListener('message', () => requestAnimationFrame(resolve), { once: true });
          postMessage(JSON.parse(json));
        }),
      JSON.stringify(message),
    );
  const host = new Host({ ...files, [file]: text }, file, post);
  await page.exposeFunction('toHost', (message) =>
    host.receive(message).catch((error) => page.isClosed() || faults.push(error.stack)),
  );
  await page.addInitScript(preludeFor(theme));

  const shown = () => page.locator('#tab-panel > :not(:has(.codicon-loading))').first().waitFor();
  await page.goto(ORIGIN);
  await shown();
  if (tab) await turnTo(page, tab);

  return {
    page,
    host,
    faults,
    /** As when the window reloads: only the saved state is left. */
    reload: () => page.reload().then(shown),
    /** As when the panel is closed and opened again: only the files and what the host keeps are left. */
    reopen: () =>
      page
        .evaluate('sessionStorage.clear()')
        .then(() => page.reload())
        .then(shown),
    async screenshot(name, folder = path.join(ROOT, '.cache/screenshots')) {
      mkdirSync(folder, { recursive: true });
      await page.evaluate(() => document.fonts.ready);
      await page.screenshot({ path: path.join(folder, `${name}.png`) });
    },
  };
}
