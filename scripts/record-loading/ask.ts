/** Runs one program in the working folder and prints what it would send. `index.ts` starts this with no network. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Program } from './repositories';

interface GeminiLoader {
  getEnvironmentMemoryPaths(folders: string[]): Promise<string[]>;
  readGeminiMdFiles(paths: string[]): Promise<{ content: string | null }[]>;
}

const [program, modules = '', root = ''] = process.argv.slice(2);

function run(file: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const running = promisify(execFile)(file, args, { env: { ...process.env, ...env }, timeout: 120_000 });
  running.child.stdin?.end();
  return running;
}

const ASK: Record<Program, () => Promise<string>> = {
  /** The mock refuses each request, which ends the run. The longest one holds the instructions. */
  async claude() {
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
    const outcome = await run(
      path.join(modules, `@anthropic-ai/claude-code-linux-${process.arch}/claude`),
      ['-p', 'hi'],
      {
        ANTHROPIC_BASE_URL: `http://127.0.0.1:${(mock.address() as AddressInfo).port}`,
        ANTHROPIC_API_KEY: 'unused',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    ).catch((error: unknown) => error);
    mock.close();
    if (!longest) throw new Error('Claude Code sent no request.', { cause: outcome });
    return longest;
  },
  async codex() {
    const settings = path.join(homedir(), '.codex');
    mkdirSync(settings);
    writeFileSync(
      path.join(settings, 'config.toml'),
      `[projects.${JSON.stringify(root)}]\ntrust_level = "trusted"\n`,
    );
    return (
      await run(process.execPath, [path.join(modules, '@openai/codex/bin/codex.js'), 'debug', 'prompt-input'])
    ).stdout;
  },
  async gemini() {
    const file = path.join(modules, '@google/gemini-cli-core/dist/src/utils/memoryDiscovery.js');
    const loader = (await import(pathToFileURL(file).href)) as GeminiLoader;
    const files = await loader.readGeminiMdFiles(await loader.getEnvironmentMemoryPaths([process.cwd()]));
    return files.map(({ content }) => content).join('\n');
  },
};

void ASK[program as Program]().then((sent) => process.stdout.write(sent));
