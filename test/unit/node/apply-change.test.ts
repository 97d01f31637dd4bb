import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { mock } from 'node:test';
import { insert } from '../../../server/src/core';
import { applyChange } from '../../../server/src/node/apply-change';
import { Repositories } from '../../../server/src/node/repositories';
import { contentsOf, repositoryOnDisk } from '../../support/cli';

const EDITS = [insert(0, 'New. '), { ...insert(0, 'Also new. '), path: 'CLAUDE.md' }];
const OPERATIONS = [
  { kind: 'create', path: 'docs/agents/style.md', text: '# Style\n' },
  { kind: 'delete', path: 'old.md' },
  { kind: 'rename', path: 'notes.md', to: 'notes/all.md' },
];
const WRITES = ['writeFileSync', 'writeSync', 'fsyncSync', 'mkdirSync', 'renameSync', 'chmodSync'];

function repository() {
  const root = repositoryOnDisk({
    'AGENTS.md': 'Ours.',
    'CLAUDE.md': 'Theirs.',
    'old.md': 'Old.',
    'notes.md': 'Notes.',
  });
  fs.linkSync(path.join(root, 'CLAUDE.md'), path.join(root, 'GEMINI.md'));
  return root;
}

/** Applies the change while the disk refuses one write, after storing a part of it. False if there were fewer writes. */
function failsAtWrite(root, failing) {
  const file = new Repositories([]).locateFile(path.join(root, 'AGENTS.md'));
  let count = 0;
  for (const name of WRITES) {
    const real = fs[name];
    mock.method(fs, name, (target, content, ...rest) => {
      count += 1;
      if (count !== failing) return real(target, content, ...rest);
      if (name === 'writeFileSync' && content.length) real(target, content.slice(0, 1), ...rest);
      if (name === 'writeSync' && rest.length) real(target, content, rest[0], 1, rest[2]);
      throw new Error('no space left');
    });
  }
  try {
    applyChange(file, EDITS, OPERATIONS);
    return false;
  } catch (error) {
    assert.equal(error.message, 'no space left');
    return true;
  } finally {
    mock.restoreAll();
  }
}

describe('a change to several files', () => {
  it('leaves every file and folder as it was, whichever write fails', () => {
    const root = repository();
    const before = contentsOf(root);
    let failing = 1;
    for (; failsAtWrite(root, failing); failing += 1)
      assert.deepEqual(contentsOf(root), before, `write ${failing}`);
    assert.ok(failing > 10, 'the writes were not intercepted');
    assert.deepEqual(contentsOf(root), {
      '.git': false,
      'AGENTS.md': 'New. Ours.',
      'CLAUDE.md': 'Also new. Theirs.',
      'GEMINI.md': 'Also new. Theirs.',
      docs: false,
      'docs/agents': false,
      'docs/agents/style.md': '# Style\n',
      notes: false,
      'notes/all.md': 'Notes.',
    });
  });

  it('is taken back when a file that it would create has appeared meanwhile', () => {
    const root = repository();
    const file = new Repositories([]).locateFile(path.join(root, 'AGENTS.md'));
    const before = contentsOf(root);
    assert.throws(
      () => applyChange(file, EDITS, [{ kind: 'create', path: 'old.md', text: 'Mine.' }]),
      /EEXIST/,
    );
    assert.deepEqual(contentsOf(root), before);
  });
});
