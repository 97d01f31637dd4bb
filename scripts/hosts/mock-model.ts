import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** What a program would send to its model: the longest request to a mock that refuses each, which ends the run. */
export async function requestOf(run: (url: string) => Promise<unknown>): Promise<string> {
  let longest = '';
  const mock = createServer((request, response) => {
    void text(request).then((body) => {
      if (body.length > longest.length) longest = body;
      response.writeHead(400, { 'content-type': 'application/json' });
      response.end(
        JSON.stringify({ type: 'error', error: { type: 'invalid_request_error', message: 'mock' } }),
      );
    });
  }).listen(0, '127.0.0.1');
  await once(mock, 'listening');
  const outcome = await run(`http://127.0.0.1:${(mock.address() as AddressInfo).port}`).catch(
    (error: unknown) => error,
  );
  mock.close();
  if (!longest) throw new Error('The program sent no request.', { cause: outcome });
  return longest;
}
