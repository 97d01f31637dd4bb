import { readImports } from '../citations';
import { perSection } from '../sections';
import { shift } from '../syntax';
import { folderOf, resolvePath } from '../workspace';
import { identityOf } from './find-files';
import type { Surroundings } from './tool';

const importsIn = perSection(({ title, blocks }) =>
  readImports({ blocks: title ? [title.line, ...blocks] : blocks }),
);

/** The `@path` words of a file, outside code. */
export function importsOf({ workspace, project }: Surroundings, path: string) {
  const mayImport = workspace.read(path)?.text.includes('@');
  const outline = mayImport ? project.model(identityOf(workspace, path)) : undefined;
  return (outline?.placed ?? []).flatMap(({ offset, content }) =>
    importsIn(content).map((one) => ({ path: one.path, span: shift(one.span, offset) })),
  );
}

/** The file that an import names. Nothing if there is none in the repository. */
export function importedFile({ workspace }: Surroundings, importer: string, written: string) {
  const path = written.startsWith('/') ? undefined : resolvePath(folderOf(importer), written);
  return path !== undefined && workspace.kindOf(path) === 'file' ? path : undefined;
}

/** Whether one file is the other, through a symlink, or imports it itself. */
export function leadsTo(around: Surroundings, from: string, to: string): boolean {
  const { workspace } = around;
  const isIt = (path: string | undefined) =>
    path !== undefined && identityOf(workspace, path) === identityOf(workspace, to);
  return isIt(from) || importsOf(around, from).some(({ path }) => isIt(importedFile(around, from, path)));
}
