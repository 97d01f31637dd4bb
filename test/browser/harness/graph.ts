/** The graph on the page, by the names in the file. */
import assert from 'node:assert/strict';
import { eventually } from '../../support/eventually';

export const card = (page, name) => page.locator(`.card[data-agent=${JSON.stringify(name)}]`);

export const label = (page, text) => page.locator('.caption', { hasText: text });

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** The names on the cards that match a selector, such as `.selected`. */
export const namesOf = (page, selector = '') =>
  page.locator(`.card${selector}`).evaluateAll((cards) => cards.map(({ dataset }) => dataset.agent));

/** Where each card is on the screen. */
export const placesOf = (page) =>
  page
    .locator('.card .body')
    .evaluateAll((bodies) =>
      Object.fromEntries(
        bodies.map((body) => [body.closest('.card').dataset.agent, body.getBoundingClientRect().toJSON()]),
      ),
    );

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
}

/** Waits until `read` gives the expected value, or a text that matches it. */
export const expectSoon = (read, expected) =>
  eventually(async () => {
    const actual = await read();
    if (expected instanceof RegExp) assert.match(actual, expected);
    else assert.deepEqual(actual, expected);
  }, 10);
