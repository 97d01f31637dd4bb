/** Run by scripts/bench/placement.ts. Each time is from a click to the frame that shows the new ring. */
import { median } from '../../scripts/bench/support/race';
import { launch, showPanel } from './harness/browser';

const ROUNDS = 7;

const TIME_OF_ADDING = `new Promise((resolve) => {
  const lanes = () => document.querySelectorAll('.lane').length;
  const [before, start] = [lanes(), performance.now()];
  const check = () =>
    lanes() > before ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(check);
  document.querySelector('.inline-form button').click();
  requestAnimationFrame(check);
})`;

async function timeToRedraw(browser, algorithm, keys) {
  const text = `~~~yaml agentsmd\nplacement: { algorithm: ${algorithm}, keys: ${keys} }\n~~~\n`;
  const { page } = await showPanel(browser, text, { tab: 'Ring' });
  await page.locator('[aria-busy=false] .lane').first().waitFor();
  const times = [];
  while (times.length < ROUNDS) {
    times.push(await page.evaluate(TIME_OF_ADDING));
    // As a user would, watch the keys move before the next click.
    await page.evaluate('Promise.allSettled(document.getAnimations().map(({ finished }) => finished))');
  }
  await page.close();
  return median(times);
}

launch().then(async (browser) => {
  const rows = [];
  for (const algorithm of ['ketama', 'redis', 'jump', 'rendezvous', 'directory']) {
    const few = await timeToRedraw(browser, algorithm, 1000);
    const many = await timeToRedraw(browser, algorithm, 100_000);
    rows.push({
      algorithm,
      '1,000 keys': `${few.toFixed(0)} ms`,
      '100,000 keys': `${many.toFixed(0)} ms (${(many / few).toFixed(1)}×)`,
    });
  }
  await browser.close();
  console.log('Adding a node in the Ring tab: medians (the target is 100 ms at 100,000 keys)');
  console.table(rows);
});
