import assert from 'node:assert/strict';
import fc from 'fast-check';
import { FONTS } from '../../../server/src/drawing/cards';
import { layOut, layOutToFit } from '../../../server/src/drawing/layout';
import { estimateWidth, wrap, wrapEvenly } from '../../../server/src/drawing/text';
import { anyLines, graphOf } from './graphs';

const boxesOf = ({ cards }) => Object.fromEntries(cards.map(({ name, box }) => [name, box]));
const looksOf = (lines) => layOut(graphOf(lines)).arrows.map(({ look }) => look);
const after = (before, lines, others = []) => layOut(graphOf(lines, others), { previous: before });

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Points along a path of Bézier curves, as boxes with no size. */
function samplesOf(line) {
  const points = line.match(/[-\d.]+,[-\d.]+/g).map((pair) => pair.split(',').map(Number));
  return points.slice(0, -1).flatMap((_, index) => {
    if (index % 3) return [];
    return [0.1, 0.3, 0.5, 0.7, 0.9].map((t) => {
      const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      const [x, y] = [0, 1].map((axis) =>
        weights.reduce((sum, weight, at) => sum + weight * points[index + at][axis], 0),
      );
      return { x, y, width: 0, height: 0 };
    });
  });
}

function expectClear({ cards, arrows, bounds }) {
  const boxes = [...cards.map(({ box }) => box), ...arrows.flatMap(({ caption }) => caption ?? [])];
  for (const [index, box] of boxes.entries()) {
    assert.ok(!boxes.slice(0, index).some((other) => overlap(box, other)), 'two boxes overlap');
    assert.ok(
      box.x >= bounds.x && box.x + box.width <= bounds.x + bounds.width + 0.01,
      'a box is out of bounds',
    );
  }
  for (const { id, line, label, caption } of arrows) {
    const own = caption ? [caption] : arrows.filter((one) => one.label === label).map((one) => one.caption);
    const isHit = (box) => !own.includes(box) && samplesOf(line).some((point) => overlap(point, box));
    assert.ok(!boxes.some(isHit), `${id} runs through a card or a label`);
  }
}

describe('layOut', () => {
  it('lets no card, label or arrow cover a card or label, afresh or after an edit', () =>
    fc.assert(
      fc.property(anyLines, fc.constantFrom('down', 'right'), fc.nat(15), (lines, direction, edited) => {
        const previous = layOut(graphOf(lines.toSpliced(edited, 1), ['Idle']), { direction });
        expectClear(previous);
        expectClear(layOut(graphOf(lines, ['Idle']), { direction, previous }));
      }),
      { seed: 4, numRuns: Number(process.env.RUNS ?? 80) },
    ));

  it('draws the later handoff of a cycle as the loop', () =>
    assert.deepEqual(looksOf(['A > B', 'B > C', 'C > A', 'C > C', 'C ! B']), [
      'handoff',
      'handoff',
      'loop',
      'loop',
      'escalation',
    ]));

  it('keeps the orchestrator on top, whatever is written first', () => {
    const { Lead, A, '*': anyone } = boxesOf(layOut(graphOf(['* ! Lead', 'A > Lead', 'Lead > A'])));
    assert.ok(Lead.y < A.y && Lead.y < anyone.y);
  });

  it('keeps the first sender on top, although the way back to it is written early', () =>
    assert.deepEqual(looksOf(['A > B', 'C > A', 'B > C']), ['handoff', 'loop', 'handoff']));

  it('draws a label once for a whole fan, out or in, and leads each arrow through it', () => {
    for (const fan of [
      ['A > B: brief', 'A > C: brief', 'A > D: brief'],
      ['B > A: brief', 'C > A: brief', 'D > A: brief'],
    ]) {
      const { arrows } = layOut(graphOf([...fan, 'X > Y: brief']));
      const [shared, ...others] = arrows.flatMap(({ caption }) => caption ?? []);
      assert.equal(others.length, 1);
      for (const { line } of arrows.slice(0, 3))
        assert.ok(samplesOf(line).some((point) => overlap(point, shared)));
    }
  });

  it('wraps unconnected parts into rows', () => {
    const { A, C, G } = boxesOf(layOut(graphOf(['A > B', 'C > D', 'E > F', 'G > H'])));
    assert.ok(A.y === C.y && G.y > A.y + 2 * A.height);
  });

  it('turns a wide fan, but not a chain, to fit a narrow panel', () => {
    const directionOf = (lines) => layOutToFit(graphOf(lines), { width: 700, height: 800 }, {}).direction;
    assert.equal(directionOf([...'ABCDEFG'].map((name) => `Lead > ${name}`)), 'right');
    assert.equal(directionOf(['Lead > A', 'A > B', 'B > C']), 'down');
  });

  it('joins the handoffs of one pair in one arrow', () => {
    const [arrow, ...rest] = layOut(graphOf(['A > B: plan', 'A > B: budget', 'A > B: plan'])).arrows;
    assert.deepEqual([arrow.label, arrow.handoffs, rest], ['plan; budget', [0, 1, 2], []]);
  });

  it('moves nothing while a label or a name is typed', () => {
    const before = layOut(graphOf(['Lead > A: p', 'Lead > B: x', 'B > R']));
    const typed = after(before, [
      'Lead > A: plans that run on for three whole lines, and then some more',
      'Lead > B: x',
      'B > Release manager',
    ]);
    assert.deepEqual(Object.values(boxesOf(typed)), Object.values(boxesOf(before)));
  });

  it('moves nothing when an agent joins the roster, or a chain grows at either end', () => {
    const before = layOut(graphOf(['A > B', 'B > C']));
    const { A, B, C } = boxesOf(after(before, ['Z > A', 'A > B', 'B > C', 'C > D'], ['New']));
    assert.deepEqual({ A, B, C }, boxesOf(before));
  });

  it('gives up the old order when another has no crossing at all', () => {
    const before = layOut(graphOf(['Lead > A', 'Lead > B', 'A > C', 'B > D']));
    const { A, B, C, D } = boxesOf(after(before, ['Lead > A', 'Lead > B', 'A > D', 'B > C']));
    assert.equal(A.x < B.x, D.x < C.x);
  });

  it('keeps left and right as they were when lines are reordered and added', () => {
    const leftToRight = (layout) =>
      layout.cards
        .filter(({ name }) => 'ABC'.includes(name))
        .sort((a, b) => a.box.x - b.box.x)
        .map(({ name }) => name);
    const before = layOut(graphOf(['Lead > A', 'Lead > B', 'Lead > C']));
    const edited = ['Lead > C', 'Lead > B', 'Lead > A', 'B > D'];
    assert.notDeepEqual(leftToRight(layOut(graphOf(edited))), leftToRight(before));
    assert.deepEqual(leftToRight(after(before, edited)), leftToRight(before));
  });
});

describe('wrap', () => {
  const linesOf = (text) => wrap(text, { width: 80, lines: 2, font: FONTS.label }, estimateWidth);

  it('breaks at spaces, then inside names', () => {
    assert.deepEqual(linesOf('the plan and its budget'), ['the plan and', 'its budget']);
    assert.deepEqual(linesOf('HandoffCoordinator'), ['Handoff', 'Coordinator']);
  });

  it('cuts only after a whole word', () =>
    assert.deepEqual(linesOf('the plan and tests, estimates too'), ['the plan and', 'tests…']));

  it('evens lines out on request', () =>
    assert.deepEqual(
      wrapEvenly('one tray of rye', { width: 70, lines: 3, font: FONTS.label }, estimateWidth),
      ['one tray', 'of rye'],
    ));

  it('ends what does not fit with an ellipsis, and splits no character', () => {
    const lines = linesOf('🥐'.repeat(5000));
    assert.deepEqual(lines, ['🥐'.repeat(5), `${'🥐'.repeat(4)}…`]);
  });
});
