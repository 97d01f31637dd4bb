import assert from 'node:assert/strict';
import { BAKERY } from '../support/teams';
import { openPanel } from './harness';
import { button, card, expectSoon, namesOf } from './harness/graph';

const BOUNDED = `## Agents
- Baker: bakes
- Reviewer: tastes each batch

## Handoffs
- Baker → Reviewer: a batch
- Reviewer → Baker: tasting notes, if rejected, at most twice
- Any agent → Human: escalate when stuck
`;

async function openWalk(text = BAKERY, options = {}) {
  const panel = await openPanel(text, { tab: 'Walk-through', ...options });
  const { page } = panel;
  return {
    ...panel,
    /** Each is a button's name, or the start of a receiver's. */
    async press(...names) {
      for (const name of names) await button(page.locator('.timeline, .story'), name).first().click();
    },
    expectSituation: (expected) => expectSoon(() => page.locator('.situation').innerText(), expected),
    events: async () =>
      (await page.locator('.events li button > span:last-child').allInnerTexts()).map((text) =>
        text.split('\n')[0].trim(),
      ),
  };
}

describe('the walk-through', () => {
  it('steps to a branch, shows the payload, and waits for a choice', async () => {
    const { page, press, expectSituation } = await openWalk();
    await press('Start', 'Step', 'Step');
    await expectSituation(
      /Baker has the task\s+FROM MIXER\s+proved dough\s+CHOOSE WHERE IT GOES\s+Decorator[^]*Reviewer/,
    );
    assert.ok(await button(page, 'Step').isDisabled());
    await card(page, 'Decorator').click();
    await expectSituation(/Decorator has the task/);
    assert.deepEqual(await namesOf(page, '.selected'), ['Decorator']);
  });

  it('plays from a chosen agent until a gate, and follows a rejection and an approval', async () => {
    const { page, press, expectSituation } = await openWalk();
    await page.getByLabel('Start from').selectOption('Decorator');
    await press('Play');
    await expectSituation(/Reviewer is asked to decide/);
    await press('Reject');
    await expectSituation(/NEXT\s+Mixer\s+tasting notes/);
    await press('Step', 'Step', /^Reviewer plain/, 'Approve', 'Step');
    await expectSituation(/Human is asked to decide/);
    await press('Reject');
    await expectSituation(/The file does not say where rejected work goes/);
    await press('Step back', 'Approve');
    await expectSituation(/The task is finished, after \d+ handoffs/);
  });

  it('stops playing when a cycle has come round', async () => {
    const { page, press, events } = await openWalk(
      '## Agents\n- Mixer: kneads\n- Baker: bakes\n\n## Handoffs\n- Mixer → Baker\n- Baker → Mixer\n',
    );
    await press('Play');
    await button(page, 'Pause').waitFor();
    await button(page, 'Play').waitFor();
    assert.deepEqual(await events(), ['Mixer starts the task', 'Handed to Baker', 'Handed to Mixer']);
  });

  it('sends the work of a failed agent where the file says, and quotes it', async () => {
    const { page, host, press, expectSituation } = await openWalk();
    await press('Start');
    await card(page, 'Baker').click();
    await press('Mark as failed', 'Step', 'Step');
    await expectSituation(
      /Baker has failed[^]*Escalate to Orchestrator[^]*when an oven is out line 20\s+If the Baker fails, roll back/,
    );
    await press(/^If the Baker fails/);
    await expectSoon(() => host.revealed[0]?.text, 'If the Baker fails, roll back to the last proved batch.');
    await press('Step');
    await expectSituation(/Orchestrator has the task/);
  });

  it('says plainly when the file does not say', async () => {
    const { page, press, expectSituation } = await openWalk(BAKERY.split('## Failure')[0]);
    await press('Start', 'Step', 'Mark as failed');
    await expectSituation(
      /The file does not say who takes over\.\s+Nor does it say anything of escalation or rollback/,
    );
    assert.ok(await button(page, 'Step').isDisabled());
  });

  it('replays the log as the timeline is dragged, and only ever adds to it', async () => {
    const { page, press, expectSituation, events } = await openWalk();
    await press('Start', 'Step', 'Step');
    const { x, y, width, height } = await page.getByRole('slider').boundingBox();
    await page.mouse.move(x + width - 5, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 3, y + height / 2, { steps: 3 });
    await expectSituation(/^Orchestrator has the task/);
    await page.mouse.move(x + (2 * width) / 3, y + height / 2);
    await page.mouse.up();
    await press('Mark as failed');
    assert.deepEqual(await events(), [
      'Orchestrator starts the task',
      'Handed to Mixer',
      'Handed to Baker',
      'Back to event 2',
      'Mixer fails',
    ]);
  });

  it('can be walked with Enter alone', async () => {
    const { page, expectSituation } = await openWalk();
    await button(page, 'Start').focus();
    for (let presses = 0; presses < 7; presses += 1) await page.keyboard.press('Enter');
    await expectSituation(/Human is asked to decide/);
  });

  it('stops at the limit of a review loop, offers the escalation, and keeps the current event in view', async () => {
    const { page, press, expectSituation } = await openWalk(BOUNDED, { height: 560 });
    await press('Start', 'Step', 'Reject');
    await expectSituation(/Round 1 of 2/);
    await press('Step');
    assert.deepEqual(await namesOf(page, ':has(.badge.rejected)'), ['Reviewer']);
    await press('Step', 'Reject', 'Step', 'Step', 'Reject');
    await expectSituation(/gone to Baker twice, and the file allows no more[^]*Escalate to Human/);
    assert.ok(await button(page, 'Step').isDisabled());
    const isCurrentInView = () =>
      page.locator('[aria-current=step]').evaluate((row) => {
        const [own, list] = [row, row.closest('ol')].map((one) => one.getBoundingClientRect());
        return own.top >= list.top - 1 && own.bottom <= Math.min(list.bottom, innerHeight) + 1;
      });
    await expectSoon(isCurrentInView, true);
    await page.getByRole('slider').fill('1');
    await expectSoon(isCurrentInView, true);
  });

  it('offers to start again where the file leads no further', async () => {
    const { press, events } = await openWalk(
      '## Agents\n- Mixer: kneads\n- Baker: bakes\n\n## Handoffs\n- Mixer → Baker: dough\n',
    );
    await press('Start', 'Step', 'Start again');
    assert.deepEqual(await events(), ['Mixer starts the task', 'Handed to Baker', 'Mixer starts the task']);
  });

  it('erases its log only when asked twice', async () => {
    const { page, press, reopen, events } = await openWalk();
    await press('Start', 'Step');
    await page.getByRole('slider').fill('0');
    await page.getByLabel('Start from').selectOption('Baker');
    await press('Start', 'Erase the log');
    await page.keyboard.press('Enter');
    await reopen();
    await page.getByRole('tab', { name: 'Walk-through' }).click();
    assert.deepEqual(await events(), [
      'Orchestrator starts the task',
      'Handed to Mixer',
      'Baker starts the task',
    ]);
    await press('Erase the log', 'Erase');
    assert.deepEqual(await events(), []);
  });

  it('keeps its log when the file changes and when the window reloads', async () => {
    const { host, press, reload, expectSituation } = await openWalk();
    await press('Start', 'Step');
    await host.write(BAKERY.replaceAll('Mixer', 'Kneader'));
    await expectSituation(/Mixer had the task, and is no longer in the file/);
    await host.write(BAKERY);
    await reload();
    await expectSituation(/Mixer has the task/);
  });
});
