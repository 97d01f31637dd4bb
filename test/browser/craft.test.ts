import assert from 'node:assert/strict';
import { BAKERY } from '../support/teams';
import { expectAccessible, openPanel, THEMES } from './harness';
import { button, card, expectSoon, label, namesOf, placesOf } from './harness/graph';

describe('the panel', () => {
  for (const theme of THEMES) {
    it(`has no serious accessibility fault in the ${theme} theme`, async () => {
      const panel = await openPanel(BAKERY.replace('Reviewer → Human', 'Reviewer → Shop'), { theme });
      const { page, host } = panel;
      const views = [
        () => card(page, 'Shop').click(),
        () => button(page, 'Add a handoff…').click(),
        () =>
          button(page, /^Findings/)
            .click()
            .then(() => button(page, 'Export').click()),
        () => page.getByRole('tab', { name: 'Walk-through' }).click(),
        () =>
          button(page, 'Start')
            .click()
            .then(() => button(page, 'Mark as failed').click()),
        () => host.write('# Bakery\n\n## Commands\n'),
      ];
      for (const show of views) {
        await show();
        await expectAccessible(panel);
      }
    });
  }

  it('fits in 400 pixels', async () => {
    const { page } = await openPanel(BAKERY, { width: 400, height: 640 });
    const spilling = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) =>
          all
            .filter(
              (one) => one.getBoundingClientRect().right > innerWidth || one.getBoundingClientRect().left < 0,
            )
            .map((one) => one.outerHTML),
        );
    await card(page, 'Baker').click();
    assert.deepEqual(await spilling('button, input, .card.selected'), []);
    await button(page, /^Show all/).click();
    assert.deepEqual(await spilling('.card, .caption'), []);
    await page.getByRole('tab', { name: 'Walk-through' }).click();
    await button(page, 'Start').click();
    assert.deepEqual(await spilling('button, input, select, .card.selected'), []);
  });

  it('keeps showing all of the graph, once asked to, when it is resized', async () => {
    const { page } = await openPanel(BAKERY, { height: 560 });
    await button(page, /^Show all/).click();
    await page.setViewportSize({ width: 400, height: 500 });
    await expectSoon(
      async () =>
        Object.values(await placesOf(page)).every(({ right, bottom }) => right < 400 && bottom < 500),
      true,
    );
  });

  it('says in words what the picture shows', async () => {
    const { page } = await openPanel(BAKERY);
    const spoken = await page.getByRole('region', { name: 'The graph as text' }).ariaSnapshot();
    assert.match(
      spoken,
      /Mixer\. weighs and kneads[^]*Mixer hands off to Baker: proved dough[^]*Baker escalates to Orchestrator/,
    );
  });

  it('is steered with the keyboard', async () => {
    const { page } = await openPanel(BAKERY, { height: 900 });
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const before = (await placesOf(page)).Baker;
    await card(page, 'Orchestrator').focus();
    await press('ArrowDown', 'ArrowDown', 'Enter');
    assert.deepEqual(await namesOf(page, '.selected:focus'), ['Baker']);
    await press('Tab', 'Escape');
    assert.deepEqual(await namesOf(page, ':not(.selected):focus'), ['Baker']);
    await press('+', 'Shift+ArrowLeft');
    assert.notDeepEqual((await placesOf(page)).Baker, before);
    await press('0', '/', 'i', 'c', 'e', 's');
    assert.deepEqual((await placesOf(page)).Baker, before);
    assert.deepEqual(await namesOf(page, '.related'), ['Decorator']);
    await page.getByRole('tab', { name: 'Graph' }).press('ArrowRight');
    await button(page, 'Start').waitFor();
  });

  it('glides, unless motion is reduced', async () => {
    for (const motion of [true, false]) {
      const { page } = await openPanel(BAKERY, { motion });
      const duration = await card(page, 'Mixer').evaluate(
        (element) => getComputedStyle(element).transitionDuration,
      );
      assert.equal(parseFloat(duration) > 0, motion);
    }
  });

  it('shows markup in a file as text', async () => {
    const { page } = await openPanel(BAKERY.replace('proved dough', '`<img src=x>` &amp; more'));
    await label(page, '<img src=x> & more').click();
    assert.equal(await page.locator('img').count(), 0);
  });

  it('keeps its file, lock and direction through a reload', async () => {
    const { page, host, reload } = await openPanel(BAKERY);
    await button(page, 'Lay out from left to right').click();
    await button(page, 'Lock to this file').click();
    await expectSoon(() => page.evaluate(() => JSON.parse(sessionStorage.state).subject), {
      ...host.subject,
      isLocked: true,
    });
    await reload();
    assert.equal(
      await page
        .locator('.icon-button[aria-pressed=true]')
        .evaluateAll((all) => all.map(({ title }) => title).join()),
      'Lock to this file,Lay out from left to right',
    );
  });

  it('keeps a walk-through for each file that it follows', async () => {
    const files = { 'shop/AGENTS.md': '## Handoffs\n\n- Baker → Mixer: tins\n' };
    const { page, host } = await openPanel(BAKERY, { files, tab: 'Walk-through' });
    await button(page, 'Start').click();
    await host.follow('shop/AGENTS.md');
    await button(page, 'Start').waitFor();
    await host.follow('AGENTS.md');
    assert.deepEqual(await namesOf(page, '.selected'), ['Orchestrator']);
  });

  it('keeps the last picture while the server is away, but not when the file is', async () => {
    const { page, host } = await openPanel(BAKERY);
    await host.post({ type: 'trouble', subject: host.subject, trouble: 'offline' });
    await page.getByText('The language server is not answering').waitFor();
    assert.equal((await namesOf(page)).length, 6);
    await host.post({ type: 'trouble', subject: host.subject, trouble: 'unreadable' });
    await page.getByText('This file cannot be shown').waitFor();
    assert.deepEqual(await namesOf(page), []);
  });
});
