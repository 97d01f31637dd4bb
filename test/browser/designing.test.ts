import assert from 'node:assert/strict';
import { BAKERY } from '../support/teams';
import { expectAccessible, openPanel } from './harness';
import { button, card, drag, expectSoon, label, namesOf } from './harness/graph';

const GUESSED = `## Agents

- Mixer: kneads the dough
- Baker: runs the ovens
- Decorator: ices the cakes

## Workflow

1. Mixer prepares the dough.
2. Baker bakes it.
3. Decorator finishes it.
`;

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function chooseFromMenu(page, shape, name) {
  await shape.click({ button: 'right' });
  await page.getByRole('menuitem', { name }).click();
}

/** Waits until the file has one text in the place of another, and the panel has heard so. */
async function expectChange(host, old, text, count = 1) {
  await expectSoon(() => [host.text, host.changes.length], [BAKERY.replaceAll(old, text), count]);
}

describe('editing an agent on the canvas', () => {
  it('renames it by a double click, and changes its duty with Enter', async () => {
    const { page, host } = await openPanel(BAKERY);
    await card(page, 'Mixer').dblclick();
    await page.keyboard.type('Kneader\n');
    await expectChange(host, 'Mixer', 'Kneader');
    await expectSoon(() => namesOf(page, '.selected:focus'), ['Kneader']);
    await press(page, 'Enter');
    await page.keyboard.type('works the dough\n');
    await expectSoon(() => host.text, /\n- Kneader: works the dough\n/);
  });

  it('keeps a refused name in its field with the reason, and Escape changes nothing', async () => {
    const panel = await openPanel(BAKERY);
    const { page, host } = panel;
    await card(page, 'Mixer').press('F2');
    await page.keyboard.type('Baker\n');
    await expectSoon(() => page.getByRole('alert').innerText(), /"Baker" is already taken/);
    assert.equal(await page.getByLabel('Name', { exact: true }).inputValue(), 'Baker');
    await expectAccessible(panel);
    await press(page, 'Escape', 'F2', 'X', 'Escape');
    assert.deepEqual(
      [await namesOf(page, ':focus'), host.refusals.length, host.text],
      [['Mixer'], 1, BAKERY],
    );
  });

  it('says which handoffs go with it, and Ctrl+Z and Ctrl+Y take the deletion back and forth', async () => {
    const { page, host } = await openPanel(BAKERY);
    await card(page, 'Decorator').press('Delete');
    assert.match(
      await page.locator('.sheet').innerText(),
      /2 handoffs go with it:\s+Baker → Decorator cooled cakes\s+Decorator → Reviewer iced cakes/,
    );
    await press(page, 'Enter');
    await expectChange(host, /^.*Decorator.*\n/gm, '');
    await press(page, 'Control+z');
    await expectSoon(() => host.text, BAKERY);
    await press(page, 'Control+y');
    await expectChange(host, /^.*Decorator.*\n/gm, '');
  });

  it('adds one by a double click on the background, and a click elsewhere accepts it', async () => {
    const { page, host } = await openPanel(BAKERY);
    await page.locator('.canvas').dblclick({ position: { x: 20, y: 20 } });
    await press(page, ...'Packer', 'Tab');
    await page.keyboard.type('boxes the orders');
    await page.locator('.canvas').click({ position: { x: 5, y: 400 } });
    await expectChange(host, 'every tray\n', 'every tray\n- Packer: boxes the orders\n');
  });
});

describe('editing a handoff on the canvas', () => {
  it('relabels, reverses, escalates and deletes it by keys', async () => {
    const { page, host } = await openPanel(BAKERY);
    const steps = [
      [['F2', ...'rolls', 'Enter'], '- Baker → Reviewer: rolls\n'],
      [['r'], '- Reviewer → Baker: rolls\n'],
      [['e'], '- Reviewer → Baker: rolls, escalated\n'],
      [['e'], '- Reviewer → Baker: rolls\n'],
      [['Delete'], ''],
    ];
    await label(page, 'plain loaves').click();
    for (const [index, [keys, line]] of steps.entries()) {
      await press(page, ...keys);
      await expectChange(host, '- Baker → Reviewer: plain loaves\n', line, index + 1);
    }
  });

  it('redirects it by dragging an end, and from the context menu', async () => {
    const panel = await openPanel(BAKERY);
    const { page, host } = panel;
    await label(page, 'plain loaves').click();
    await drag(page, page.locator('.grip.from'), card(page, 'Mixer'));
    await page.mouse.up();
    await expectChange(host, 'Baker → Reviewer', 'Mixer → Reviewer');
    await label(page, 'plain loaves').click({ button: 'right' });
    await expectAccessible(panel);
    await page.getByRole('menuitem', { name: 'Redirect…' }).click();
    await page.getByRole('combobox', { name: 'To' }).selectOption('Human');
    await button(page, 'Redirect').click();
    await expectChange(host, 'Baker → Reviewer', 'Mixer → Human', 2);
  });

  it('takes what is typed after a drag as its label, inside the cell of a table', async () => {
    const table = (next) =>
      `${GUESSED.split('## Workflow')[0]}## Handoffs\n\n| Agent | Output | Next Handoff |\n|---|---|---|\n| Mixer | dough | \`Baker\` |\n| Baker | cakes | ${next} |\n`;
    const { page, host } = await openPanel(table('`Decorator`'));
    await drag(page, card(page, 'Baker'), card(page, 'Mixer'));
    await page.mouse.up();
    await expectSoon(() => [host.text, host.changes.length], [table('`Decorator`, `Mixer`'), 1]);
    await page.keyboard.type('if they sink\n');
    await expectSoon(() => host.text, table('`Decorator`, `Mixer` (if they sink)'));
  });

  it('says so and goes to the line where a sentence says more than the handoff', async () => {
    const text = BAKERY.replace(
      'Mixer → Baker: proved dough',
      'Mixer washes the bowl and hands the dough to Baker.',
    );
    const { page, host } = await openPanel(text);
    await chooseFromMenu(page, label(page, 'the dough'), 'Delete');
    await expectSoon(() => page.getByRole('alert').innerText(), /cannot be edited safely[^]*Go to line 14/);
    await expectSoon(() => host.revealed.at(-1).text, /^Mixer washes the bowl/);
    assert.equal(host.text, text);
  });
});

describe('settling guesses', () => {
  const guess = (page, from) => page.locator(`.lines .arrow[data-from=${from}] .head`);

  it('confirms one arrow and dismisses another', async () => {
    const { page, host } = await openPanel(GUESSED);
    await chooseFromMenu(page, guess(page, 'Mixer'), 'Confirm');
    await expectSoon(() => host.text, /## Handoffs\n\n- Mixer → Baker/);
    await guess(page, 'Baker').click();
    await button(page, 'Dismiss').click();
    await expectSoon(() => page.locator('.lines .arrow').count(), 1);
    assert.equal(await button(page, 'Write down the team').count(), 0);
  });

  it('writes down the team once, on a double click too', async () => {
    const { page, host } = await openPanel(GUESSED);
    await button(page, 'Write down the team').dblclick();
    await expectSoon(() => host.text, /- Mixer → Baker.*\n- Baker → Decorator[^]*guess: off/);
    await expectSoon(() => [host.changes.length, host.refusals], [1, []]);
  });
});

describe('the graph around an edit', () => {
  it('takes a double click on a fix or on "Add a team" as one click', async () => {
    const { page, host } = await openPanel('# Bakery\n', { tab: 'Graph' });
    await button(page, 'Add a team').dblclick({ delay: 150 });
    await card(page, 'Planner').waitFor();
    await host.write(BAKERY.replace('Mixer → Baker', 'Mixer → Bakr'));
    await card(page, 'Bakr').click();
    await button(page, 'Change to "Baker"').dblclick();
    await expectChange(host, 'Baker', 'Baker', 2);
    assert.deepEqual([host.refusals, await page.locator('.in-place').count()], [[], 0]);
  });

  it('asks the editor for agent files', async () => {
    const { page, host } = await openPanel(BAKERY);
    await button(page, 'Create agent files…').click();
    await expectSoon(() => host.commands, ['createAgentFiles']);
  });

  for (const [width, height] of [
    [720, 800],
    [400, 420],
  ]) {
    it(`has a sheet that covers no selected card, at ${width} by ${height}`, async () => {
      const { page } = await openPanel(BAKERY, { width, height });
      for (const name of await namesOf(page)) {
        await card(page, name).press(' ');
        const [a, b] = await Promise.all(
          ['.sheet', '.card.selected .body'].map((one) => page.locator(one).boundingBox()),
        );
        const isApart =
          a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
        assert.ok(isApart, `The sheet covers ${name}`);
      }
    });
  }
});
