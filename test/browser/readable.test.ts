import assert from 'node:assert/strict';
import { BAKERY } from '../support/teams';
import { openPanel } from './harness';
import { button, card, expectSoon, namesOf, placesOf } from './harness/graph';

const HALF_A_WINDOW = { width: 720, height: 800 };
const DUTY =
  'weighs every ingredient twice, writes the weights in the ledger, and passes the tray along the bench';
const NAMES = Array.from({ length: 14 }, (_, index) => `Baker${index + 1}`);
const LONG_LINE = [
  '## Agents',
  ...NAMES.map((name) => `- ${name}: ${DUTY}`),
  '\n## Handoffs',
  ...NAMES.slice(1).map((name, index) => `- ${NAMES[index]} → ${name}: tray ${index + 1}`),
].join('\n');

const smallestText = (page) =>
  page
    .locator('.scene text:visible')
    .evaluateAll((texts) =>
      Math.min(...texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)),
    );

async function namesInView(page) {
  const frame = await page.locator('.canvas').boundingBox();
  return Object.entries(await placesOf(page))
    .filter(([, { top, bottom }]) => top >= frame.y && bottom <= frame.y + frame.height)
    .map(([name]) => name);
}

describe('a graph at half the width of a window', () => {
  for (const tab of ['Graph', 'Walk-through']) {
    it(`opens readable at its start in the ${tab} tab, and shows the whole on request`, async () => {
      const { page } = await openPanel(LONG_LINE, { ...HALF_A_WINDOW, tab });
      assert.ok((await smallestText(page)) >= 11);
      assert.equal((await namesInView(page))[0], 'Baker1');
      await button(page, /^Show all \(\d+ more\)/).click();
      await expectSoon(() => namesInView(page), NAMES);
      await button(page, 'Readable size').click();
      await expectSoon(async () => (await smallestText(page)) >= 11, true);
    });
  }

  /** The file states the handoffs from Baker1 to the first sender last, so those bakers are drawn before it. */
  const startingAt = (sender) => {
    const lines = LONG_LINE.split('\n');
    const leadIn = lines.splice(lines.indexOf('## Handoffs') + 1, NAMES.indexOf(sender));
    return [...lines, '\n## Handoffs at dawn', ...leadIn].join('\n');
  };

  it('opens at its top when the first sender is in view from there', async () => {
    const { page } = await openPanel(startingAt('Baker4'), HALF_A_WINDOW);
    assert.deepEqual((await namesInView(page)).slice(0, 4), NAMES.slice(0, 4));
  });

  it('opens around the first sender when that is far from its top', async () => {
    const { page } = await openPanel(startingAt('Baker7'), HALF_A_WINDOW);
    const names = await namesInView(page);
    assert.deepEqual(
      ['Baker1', 'Baker7', 'Baker8'].map((name) => names.includes(name)),
      [false, true, true],
    );
  });

  it('has the whole of a duty in the hover of its card', async () => {
    const { page } = await openPanel(LONG_LINE, HALF_A_WINDOW);
    assert.equal(await card(page, 'Baker1').locator('title').first().textContent(), `Baker1\n${DUTY}`);
  });

  it('marks what is guessed', async () => {
    const steps = '\n## Workflow\n\n1. Mixer kneads the dough.\n2. Baker bakes it.\n';
    const { page, host } = await openPanel(`## Agents\n- Mixer: kneads\n- Baker: bakes\n${steps}`);
    assert.equal(await page.locator('.arrow .guess-sign').count(), 1);
    assert.deepEqual(await namesOf(page, ':has(.guess-sign)'), []);
    await host.write(BAKERY);
    assert.equal(await page.locator('.guess-sign').count(), 0);
  });

  it('tells the host its direction, for the export command', async () => {
    const { page, host } = await openPanel(BAKERY);
    await button(page, 'Lay out from left to right').click();
    await expectSoon(() => host.direction, 'right');
  });
});
