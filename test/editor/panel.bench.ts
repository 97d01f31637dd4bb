/** Run by scripts/bench/panel.ts. Each time is from an edit in the editor to the frame that shows it in the panel. */
import { commands } from 'vscode';
import { largeTeam } from '../support/teams';
import { open, webviewWith, writeFiles } from './harness';

const ROUNDS = 9;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The extension host and the browser share this machine's clock. */
async function timeToShow(panel, text, edit) {
  await panel.evaluate((wanted) => {
    const captions = document.querySelector('.captions');
    window.shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!captions.textContent.includes(wanted)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      observer.observe(captions, { subtree: true, childList: true, characterData: true });
    });
  }, text);
  const start = Date.now();
  await edit();
  return (await panel.evaluate(() => window.shown)) - start;
}

const timeOfZoomFrame = (panel) =>
  panel.evaluate(async () => {
    const FRAMES = 30;
    const start = performance.now();
    for (let frame = 0; frame < FRAMES; frame += 1) {
      const wheel = new WheelEvent('wheel', { deltaY: -20, clientX: 300, clientY: 300 });
      document.querySelector('.canvas').dispatchEvent(wheel);
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / FRAMES;
  });

for (const size of [10, 50, 200]) {
  it(`shows edits to ${size} agents`, async function () {
    this.timeout(300_000);
    writeFiles({ 'AGENTS.md': largeTeam(size) });
    const editor = await open('AGENTS.md');
    await commands.executeCommand('agentsmd.showPreview');
    const panel = await webviewWith('.card');
    const append = (text) => () => {
      const { document } = editor;
      return editor.edit((builder) =>
        builder.insert(document.lineAt(document.lineCount - 2).range.end, text),
      );
    };
    const [handoffs, payloads] = [[], []];
    for (let round = 1; round <= ROUNDS; round += 1) {
      const receiver = `${['Builder', 'Writer', 'Tester'][round % 3]}${1 + (round % 2)}`;
      const sender = round > 6 ? 'Planner2' : 'Orchestrator';
      handoffs.push(
        await timeToShow(panel, `job${round}`, append(`\n- ${sender} → ${receiver}: job${round}`)),
      );
      payloads.push(await timeToShow(panel, `job${round}x`, append('x')));
    }
    const times = {
      size,
      payload: median(payloads),
      handoff: median(handoffs),
      frame: await timeOfZoomFrame(panel),
    };
    this.test.title = `measured ${JSON.stringify(times)}`;
  });
}
