import assert from 'node:assert/strict';
import { readMessage, readSubject } from '../../../client/src/panel/messages';
import { pageOf } from '../../../client/src/panel/page';

describe("the panel's host", () => {
  const start = { line: 1, column: 1 };
  const reveal = { type: 'reveal', place: { path: 'AGENTS.md', start, end: start }, focus: false };

  it('takes a message of the right shape, without any other fields', () =>
    assert.deepEqual(readMessage({ ...reveal, command: 'other' }), reveal));

  it('drops any other', () => {
    const wrong = [
      undefined,
      'ready',
      { type: 'run' },
      { ...reveal, place: { ...reveal.place, start: { line: 0, column: 1.5 } } },
      { type: 'edit', intent: { kind: 'addHandoff', from: 'A', to: 7, payload: '' } },
      { type: 'edit', intent: { kind: 'saveSimulation', settings: null } },
      { type: 'exportGraph', format: 'constructor', direction: 'down' },
      { type: 'exportFile', fileName: '../keys.csv', text: '' },
    ];
    assert.deepEqual(wrong.filter(readMessage), []);
  });

  it('restores a panel only to a file', () => {
    const subject = { uri: 'file:///orchard/AGENTS.md', isLocked: true };
    assert.deepEqual(readSubject({ subject, tab: 'graph' }), subject);
    assert.equal(readSubject({ subject: { ...subject, uri: 'untitled:1' } }), undefined);
    assert.equal(readSubject(undefined), undefined);
  });

  it('allows one script, by a nonce that is new each time', () => {
    const page = () => pageOf({ source: 'assets:', script: 'webview.js', styles: 'webview.css' });
    const nonceOf = (html) => /default-src 'none'; script-src 'nonce-([\w+/]{24})';/.exec(html)[1];
    const html = page();
    assert.ok(html.includes(`<script nonce="${nonceOf(html)}"`));
    assert.notEqual(nonceOf(html), nonceOf(page()));
  });
});
