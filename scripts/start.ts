/** Opens examples/ in an editor that has the extension: the user's own VS Code, or else code-server. */
import { execSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { name, version } from '../package.json';
import { installInCodeServer, startCodeServer } from './hosts/code-server';
import { fail, findDesktopEditor } from './hosts/programs';

const EXAMPLES = path.resolve('examples');
const FIRST_FILE = 'examples/pasted-manual/AGENTS.md';
const PROFILE = path.resolve('.cache/code-server');

const run = (command: string) => execSync(command, { stdio: 'inherit' });

async function main(): Promise<void> {
  const desktop = findDesktopEditor();
  if (desktop) {
    run('npm run --silent build');
    run(`"${desktop}" --new-window --extensionDevelopmentPath="${process.cwd()}" examples ${FIRST_FILE}`);
    return;
  }
  run('npm run --silent package');
  installInCodeServer(PROFILE, path.resolve(`${name}-${version}.vsix`));
  const password = randomBytes(12).toString('base64url');
  const address = await startCodeServer(PROFILE, password, ['--disable-workspace-trust', EXAMPLES]);
  console.log(
    `\nThe editor is at ${address}\nIts password is ${password}\nStart with ${FIRST_FILE}, and press Ctrl+C to stop it.`,
  );
}

main().catch(fail);
