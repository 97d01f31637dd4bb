import assert from 'node:assert/strict';
import { PassThrough } from 'node:stream';
import { connectToServer } from '../../scripts/hosts/server-connection';

const countTimers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;

describe('a connection to a server that is killed between a header and its body', () => {
  it('leaves no timer to keep the process alive', () => {
    const output = new PassThrough();
    const connection = connectToServer(output, new PassThrough());
    connection.listen();
    const before = countTimers();

    output.emit('data', Buffer.from('Content-Length: 40\r\n\r\n'));
    connection.dispose();

    assert.equal(countTimers(), before);
  });
});
