import assert from 'node:assert/strict';
import { memoize, shortLived } from '../../../server/src/core';

describe('memoize', () => {
  for (const [name, make] of Object.entries({ lasting: () => ({}), 'short-lived': () => shortLived({}) })) {
    it(`reads a ${name} input once for each reader, whatever the result`, () => {
      const input = make();
      for (const result of [undefined, false, 0, 'text']) {
        let readings = 0;
        const read = memoize(() => {
          readings += 1;
          return result;
        });
        assert.deepEqual([read(input), read(input), readings], [result, result, 1]);
      }
    });
  }

  it('does not hand the readings of a short-lived input on to its copy', () => {
    const read = memoize(({ text }) => text);
    const input = shortLived({ text: 'old' });
    assert.deepEqual([read(input), read({ ...input, text: 'new' })], ['old', 'new']);
  });
});
