import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Parser } from '../../../server/src/core';
import { flatten } from '../../../server/src/core/syntax/flatten';

const FILLER = 'Some words that make the chunk long enough to be cut. '.repeat(5).trim();
const LINES = [
  '',
  '',
  '# Title',
  '## Title',
  'Title',
  '===',
  '---',
  '- item',
  '  - nested',
  '* *item*',
  '1. one',
  '2. two',
  '• bullet',
  '```',
  '```sh',
  '  ```',
  '~~~',
  '````',
  '- ```',
  '> quote',
  '> ```',
  '    code',
  '<div>',
  '</div>',
  '<!--',
  '-->',
  '<!-- note -->',
  '<pre>',
  '</pre>',
  '| a | b |',
  '| - | - |',
  '[a]: b.md',
  'see [a] and `x',
  '**bold',
  'end**',
  '-',
  FILLER,
  FILLER,
  `- ${FILLER}`,
];

describe('parsing in chunks', () => {
  it('gives the blocks of a whole parse', () =>
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...LINES), { maxLength: 30, size: 'max' }),
        fc.constantFrom('\n', '\r\n'),
        (lines, lineEnd) => {
          const text = ['Start', '', ...lines].join(lineEnd);
          const whole = flatten(text);
          // A parser that has seen another text cuts this one as finely as it can.
          const used = new Parser();
          used.parse('Another text');
          for (const parser of [new Parser(), used]) {
            const { blocks, comments } = parser.parse(text);
            assert.deepEqual({ blocks, comments }, { blocks: whole.blocks, comments: whole.comments });
          }
        },
      ),
      { seed: 1, numRuns: Number(process.env.RUNS ?? 300) },
    ));

  it('keeps the phrases of the chunks that an edit does not touch', () => {
    const parser = new Parser();
    const before = parser.parse(`# One\n\n${FILLER}\n\n# Two\n\nsecond\n`).blocks;
    const after = parser.parse(`# One\n\n${FILLER}!\n\n# Two\n\nsecond\n`).blocks;
    assert.deepEqual(
      after.map((block, index) => block.phrase === before[index].phrase),
      [false, false, true, true],
    );
  });

  it('reads only the item that is being typed in, from the second keystroke on', () => {
    const parser = new Parser();
    const [, before, after] = ['', 'a', 'ab'].map(
      (typed) => parser.parse(`- one\n- two ${typed}\n- three\n`).blocks,
    );
    assert.deepEqual(
      after.map((block, index) => block.phrase === before[index].phrase),
      [true, false, true],
    );
  });
});
