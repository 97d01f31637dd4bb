import type { Analysis } from '../analysis';
import {
  fitsItsPlace,
  folderMoveOf,
  judgeLinks,
  judgePaths,
  problemsIn,
  writeLinkTarget,
  type CitingFile,
  type Fate,
} from '../citations';
import type { Edit, Fix } from '../editing';
import { isWithin, nameOf } from '../workspace';

type Move = NonNullable<ReturnType<typeof folderMoveOf>>;

/** The edits that make one file's citations follow what was moved out of a folder. */
function editsIn(file: CitingFile, move: Move): Edit[] {
  return [...problemsIn(judgePaths(file)), ...problemsIn(judgeLinks(file))].flatMap(
    ({ citation, problem }) => {
      const { fate, replacement } = problem;
      if (
        fate?.to === undefined ||
        !isWithin(move.from, fate.from) ||
        !isWithin(move.to, fate.to) ||
        !replacement
      )
        return [];
      const text = citation.kind === 'link' ? writeLinkTarget(citation, replacement.text) : replacement.text;
      return citation.kind === 'path' && !fitsItsPlace(citation, text) ? [] : { span: citation.span, text };
    },
  );
}

/** One fix for every citation of a moved folder, in this file and the others, if there is more than one. */
function followFolder(analysis: Analysis, move: Move): Fix[] {
  const { workspace, project } = analysis;
  const elsewhere = project
    .files()
    .filter((path) => path !== analysis.path && workspace.read(path)?.text.includes(nameOf(move.from)))
    .flatMap((path) => {
      const placed = project.model(path)?.placed ?? [];
      return editsIn({ path, placed, workspace, project }, move).map((edit) => ({ ...edit, path }));
    });
  const edits = [...editsIn(analysis, move), ...elsewhere];
  const title = `Change all ${edits.length} citations of "${move.from}/" to "${move.to}/"`;
  return edits.length > 1 ? [{ title, safety: 'suggested', edits }] : [];
}

/** Gives a finding that fix, if its target moved with a folder. The findings of one folder share it. */
export function folderFixesOf(analysis: Analysis): (fate: Fate | undefined) => Fix[] {
  const byFolder = new Map<string, Fix[]>();
  return (fate) => {
    const move = fate && folderMoveOf(analysis.workspace, fate);
    if (!move) return [];
    const key = `${move.from}\n${move.to}`;
    if (!byFolder.has(key)) byFolder.set(key, followFolder(analysis, move));
    return byFolder.get(key) ?? [];
  };
}
