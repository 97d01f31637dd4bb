import assert from 'node:assert/strict';
import { BAKERY, largeTeam } from '../support/teams';
import { eventually, openPanel } from './harness';
import { button, card, expectSoon, label, namesOf, placesOf } from './harness/graph';

const sheetOf = (page) => () => page.locator('.sheet').innerText();

describe('the graph', () => {
  it('tells kinds of agents and of arrows apart without colour', async () => {
    const { page } = await openPanel(BAKERY.replace('Baker → Reviewer', 'Bakr → Reviewer'));
    const formOf = (shape) =>
      shape.evaluate(
        (element) => `${getComputedStyle(element).strokeDasharray} ${element.getAttribute('rx')}`,
      );
    const forms = (selectors) =>
      Promise.all(selectors.map((selector) => formOf(page.locator(selector).first())));
    assert.equal(
      new Set(await forms(['.card.agent .body', '.card.human .body', '.card.unknown .body'])).size,
      3,
    );
    assert.equal(
      new Set(await forms(['.lines .handoff .line', '.lines .loop .line', '.lines .escalation .line'])).size,
      3,
    );
    const icons = await page
      .locator('.card .icon')
      .evaluateAll((all) => all.map((icon) => icon.getAttribute('d')));
    assert.equal(new Set(icons).size, 4);
    assert.deepEqual(await namesOf(page, '.unknown'), ['Bakr']);
  });

  it('keeps all text inside its card', async () => {
    const { page } = await openPanel(
      BAKERY.replaceAll('Decorator', 'Wedding Cake Decorator WWWWWWWWWWWWWWWWWWWWWWWW'),
    );
    const spills = await page
      .locator('.card text')
      .evaluateAll(
        (texts) =>
          texts.filter(
            (text) =>
              text.getBoundingClientRect().right >
              text.parentElement.querySelector('.body').getBoundingClientRect().right,
          ).length,
      );
    assert.equal(spills, 0);
  });

  it('follows the text, and moves no card while a duty or a payload is typed', async () => {
    const { page, host } = await openPanel(BAKERY);
    const before = await placesOf(page);
    await host.replace('runs the ovens', 'runs the ovens, and sweeps them out at the end of every day');
    await host.replace('proved dough', 'proved dough in tins, with the time and heat for each');
    await label(page, 'tins').waitFor();
    assert.deepEqual(await placesOf(page), before);
  });

  it('shows the duties, inputs and outputs of an agent, dims the rest, and goes to its line', async () => {
    const { page, host } = await openPanel(BAKERY);
    await card(page, 'Decorator').click();
    await expectSoon(
      sheetOf(page),
      /ices the cakes\s+INPUTS\s+Baker\s+cooled cakes\s+OUTPUTS\s+Reviewer\s+iced cakes/,
    );
    assert.deepEqual(await namesOf(page, ':not(.dimmed)'), ['Baker', 'Decorator', 'Reviewer']);
    await expectSoon(() => host.revealed, [{ path: 'AGENTS.md', text: 'Decorator', focus: false }]);

    await page.locator('.canvas').click({ position: { x: 5, y: 400 } });
    await expectSoon(() => namesOf(page, '.dimmed'), []);
  });

  it('goes to the line of a handoff, and with Shift+Enter takes the keyboard there', async () => {
    const { page, host } = await openPanel(BAKERY);
    await label(page, 'proved dough').click();
    await page.keyboard.press('Shift+Enter');
    await expectSoon(() => host.revealed.at(-1)?.focus, true);
    assert.match(host.revealed.at(-1).text, /Mixer → Baker: proved dough$/);
    await expectSoon(sheetOf(page), /Mixer → Baker: proved dough line 14/);
  });

  it('goes to the file that an inherited agent comes from', async () => {
    const files = { 'AGENTS.md': BAKERY };
    const { page, host } = await openPanel('## Handoffs\n\n- Baker → Mixer: tins\n', {
      path: 'shop/AGENTS.md',
      files,
    });
    await card(page, 'Baker').click();
    await expectSoon(() => host.revealed, [{ path: 'AGENTS.md', text: 'Baker', focus: false }]);
    await expectSoon(sheetOf(page), /AGENTS\.md:7/);
  });

  it('selects what the cursor is on', async () => {
    const { page, host } = await openPanel(BAKERY);
    await host.moveCursor('weighs and ‸kneads');
    assert.deepEqual(await namesOf(page, '.selected'), ['Mixer']);
    await host.moveCursor('‸- Baker → Decorator');
    assert.deepEqual(await namesOf(page, ':not(.dimmed)'), ['Baker', 'Decorator']);
    await host.moveCursor('# Bak‸ery');
    assert.deepEqual(await namesOf(page, ':is(.selected, .dimmed)'), []);
  });

  it('pans, zooms, fits and turns', async () => {
    const { page } = await openPanel(BAKERY, { height: 900 });
    const mixer = async () => (await placesOf(page)).Mixer;
    const fitted = await mixer();
    await page.mouse.move(10, 400);
    await page.mouse.down();
    await page.mouse.move(70, 400);
    await page.mouse.up();
    assert.equal(Math.round((await mixer()).x - fitted.x), 60);
    await page.mouse.wheel(0, 200);
    await eventually(async () => assert.ok((await mixer()).width < fitted.width));
    await button(page, 'Readable size').click();
    assert.deepEqual(await mixer(), fitted);
    await button(page, 'Zoom in').click();
    assert.ok((await mixer()).width > fitted.width);

    await button(page, 'Lay out from left to right').click();
    await button(page, /^Show all/).click();
    const { Orchestrator, Human } = await placesOf(page);
    assert.ok(Orchestrator.left > 0 && Orchestrator.right < Human.left && Human.right < 760);
  });

  it('searches names, duties and payloads, and steps through the matches', async () => {
    const { page } = await openPanel(BAKERY);
    await page.getByRole('textbox').fill('DOUGH');
    assert.deepEqual(await namesOf(page, ':not(.dimmed)'), ['Mixer']);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await expectSoon(() => page.locator('.search output').innerText(), '2 of 2');
    await expectSoon(sheetOf(page), /^Mixer → Baker/);
  });

  it('keeps the latest pick while a slow editor catches up with earlier ones', async () => {
    const { page, host } = await openPanel(BAKERY);
    const reveal = host.reveal.bind(host);
    const held = [];
    host.reveal = (message) => held.push(message);
    await card(page, 'Mixer').click();
    await label(page, 'proved dough').click();
    await expectSoon(() => held.length, 2);
    for (const message of held) {
      await reveal(message);
      assert.match(await sheetOf(page)(), /^Mixer → Baker/);
    }
  });

  it('brings one of 200 agents close enough to read', async () => {
    const { page } = await openPanel(largeTeam(200));
    await page.getByRole('textbox').fill('Tester37');
    await page.keyboard.press('Enter');
    const places = await placesOf(page);
    const { left, right, width } = places.Tester37;
    assert.ok(left > 0 && right < 760 && width > 140);
    assert.equal(Object.keys(places).length, 200);
  });

  it('names the limit past which it does not draw, and still exports', async () => {
    const { page, host } = await openPanel(largeTeam(301));
    await page.getByText('301 agents, and at most 300 are drawn').waitFor();
    await button(page, 'Export as DOT…').click();
    await expectSoon(() => host.exports[0]?.text, /"Reviewer60"/);
  });
});
