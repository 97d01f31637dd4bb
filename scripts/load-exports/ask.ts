/** Prints a text in which one program names each agent that it has loaded. `index.ts` starts this with no network. */
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { requestOf } from '../hosts/mock-model';

interface GeminiLoader {
  loadAgentsFromDirectory(folder: string): Promise<{ agents: { name: string; description: string }[] }>;
}

const [program = '', modules = ''] = process.argv.slice(2);

function run(file: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const options = { env: { ...process.env, ...env }, timeout: 150_000, maxBuffer: 1e8 };
  const running = promisify(execFile)(path.join(modules, file), args, options);
  running.child.stdin?.end();
  return running;
}

const ASK: Record<string, () => Promise<string>> = {
  claude: () =>
    requestOf((url) =>
      run(`@anthropic-ai/claude-code-linux-${process.arch}/claude`, ['-p', 'hi'], {
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: 'unused',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      }),
    ),
  codex: () =>
    requestOf((url) => {
      const settings = [
        'model_provider = "mock"',
        `model_providers.mock = { name = "mock", base_url = "${url}" }`,
        'model = "mock"',
        `projects.${JSON.stringify(process.cwd())}.trust_level = "trusted"`,
      ];
      mkdirSync(path.join(homedir(), '.codex'));
      writeFileSync(path.join(homedir(), '.codex/config.toml'), settings.join('\n'));
      return run('@openai/codex/bin/codex.js', ['exec', 'hi']);
    }),
  copilot: () =>
    requestOf((url) =>
      run(`@github/copilot-linux-${process.arch}/copilot`, ['-p', 'hi'], {
        COPILOT_OFFLINE: 'true',
        COPILOT_PROVIDER_BASE_URL: url,
        COPILOT_MODEL: 'mock',
      }),
    ),
  async gemini() {
    const file = path.join(modules, '@google/gemini-cli-core/dist/src/agents/agentLoader.js');
    const loader = (await import(pathToFileURL(file).href)) as GeminiLoader;
    const { agents } = await loader.loadAgentsFromDirectory('.gemini/agents');
    return JSON.stringify(agents.map(({ name, description }) => `${name}: ${description}`));
  },
  async opencode() {
    const env = { OPENCODE_DISABLE_MODELS_FETCH: '1', OPENCODE_DISABLE_AUTOUPDATE: '1' };
    const { stdout } = await run(`opencode-linux-${process.arch}/bin/opencode`, ['agent', 'list'], env);
    return JSON.stringify(stdout.match(/^\S+ \(\w+\)$/gm));
  },
};

void ASK[program]?.().then((answer) => process.stdout.write(answer, () => process.exit()));
