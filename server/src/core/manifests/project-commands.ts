import { inFolder, type Workspace } from '../workspace';
import type { Manifest } from './manifest';
import { manifestsOf } from './manifests';
import { packageManagersAt } from './package-managers';
import { TOOLCHAINS, type Commands, type Purpose } from './toolchains';

/** Each purpose, in the order of a working day, with the names that its script goes by. */
const SCRIPT_NAMES: Readonly<Record<Purpose, readonly string[]>> = {
  install: ['setup', 'bootstrap', 'deps', 'install-deps', 'sync'],
  dev: ['dev', 'start', 'serve'],
  build: ['build', 'compile'],
  test: ['test', 'tests', 'test:unit', 'test-unit'],
  lint: ['lint', 'clippy', 'vet'],
  typecheck: ['typecheck', 'type-check', 'check-types', 'check:types', 'mypy'],
  format: ['format', 'fmt'],
};

export interface ProjectCommand {
  readonly purpose: Purpose;
  readonly command: string;
}

const PURPOSES = Object.keys(SCRIPT_NAMES) as Purpose[];
const UNWRITTEN_TEST = /no test specified/;

/** The commands that work in a folder, one for each purpose. A task runner wraps the other tools, so it goes first. */
export function projectCommands(workspace: Workspace, folder: string): ProjectCommand[] {
  const { just, task, make } = manifestsOf(workspace);
  const offers = [
    scriptsIn(just.in(folder), 'just'),
    scriptsIn(task.in(folder), 'task'),
    scriptsIn(make.in(folder), 'make'),
    packageCommands(workspace, folder),
    ...toolchainCommands(workspace, folder),
  ];
  return PURPOSES.flatMap((purpose) => {
    const command = offers.find((offer) => offer[purpose])?.[purpose];
    return command ? { purpose, command } : [];
  });
}

function scriptsIn(manifest: Manifest | undefined, launcher: string): Commands {
  const commands: Commands = {};
  for (const purpose of PURPOSES) {
    const script = SCRIPT_NAMES[purpose].flatMap((name) => manifest?.scripts.get(name) ?? [])[0];
    if (script && !UNWRITTEN_TEST.test(script.body)) commands[purpose] = `${launcher} ${script.name}`;
  }
  return commands;
}

function packageCommands(workspace: Workspace, folder: string): Commands {
  const manifest = manifestsOf(workspace).package.in(folder);
  if (!manifest) return {};
  const manager = packageManagersAt(workspace, folder)[0]?.name ?? 'npm';
  // `bun test` and `bun build` are bun's own, and npm needs `run` for most scripts.
  const launcher = manager === 'npm' || manager === 'bun' ? `${manager} run` : manager;
  const commands = { ...scriptsIn(manifest, launcher), install: `${manager} install` };
  return commands.test === 'npm run test' ? { ...commands, test: 'npm test' } : commands;
}

function toolchainCommands(workspace: Workspace, folder: string): Commands[] {
  const entries = workspace.entries(folder);
  return TOOLCHAINS.filter(({ files }) => files.every((file) => entries.has(file))).map(({ commands }) =>
    commands((file) => workspace.read(inFolder(folder, file))?.text ?? ''),
  );
}
