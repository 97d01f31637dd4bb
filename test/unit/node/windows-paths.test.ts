import assert from 'node:assert/strict';
import { win32 } from 'node:path';
import { pathWithin } from '../../../server/src/node/disk';

describe('a path on a Windows drive', () => {
  const within = (target) => pathWithin('C:\\My Shop', target, win32);

  it('is placed in its repository, whatever the case of the drive', () =>
    assert.equal(within('c:\\My Shop\\café\\AGENTS.md'), 'café/AGENTS.md'));

  it('is outside it on another drive, or in a folder with a longer name', () => {
    assert.equal(within('D:\\My Shop\\AGENTS.md'), undefined);
    assert.equal(within('C:\\My Shop 2\\AGENTS.md'), undefined);
  });
});
