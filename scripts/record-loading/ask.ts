/** Runs one program in the working folder and prints what it would send. `index.ts` starts this with no network. */
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { requestOf } from '../hosts/mock-model';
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
  claude: () =>
    requestOf((url) =>
      run(path.join(modules, `@anthropic-ai/claude-code-linux-${process.arch}/claude`), ['-p', 'hi'], {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: 'unused',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      }),
    ),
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
