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

/** The edits that make one file's citations follow what was moved out of a folder. */
function editsIn(file: CitingFile, folder: string): Edit[] {
  return [...problemsIn(judgePaths(file)), ...problemsIn(judgeLinks(file))].flatMap(
    ({ citation, problem }) => {
      const { fate, replacement } = problem;
      if (fate?.to === undefined || !isWithin(folder, fate.from) || !replacement) return [];
      const text = citation.kind === 'link' ? writeLinkTarget(citation, replacement.text) : replacement.text;
      return citation.kind === 'path' && !fitsItsPlace(citation, text) ? [] : { span: citation.span, text };
    },
  );
}

/** One fix for every citation of a moved folder, in this file and the others, if there is more than one. */
export function followFolder(analysis: Analysis, fate: Fate | undefined): Fix[] {
  const { workspace, project } = analysis;
  const move = fate && folderMoveOf(workspace, fate);
  if (!move) return [];
  const elsewhere = project
    .files()
    .filter((path) => path !== analysis.path && workspace.read(path)?.text.includes(nameOf(move.from)))
    .flatMap((path) => {
      const placed = project.model(path)?.placed ?? [];
      return editsIn({ path, placed, workspace, project }, move.from).map((edit) => ({ ...edit, path }));
    });
  const edits = [...editsIn(analysis, move.from), ...elsewhere];
  const title = `Change all ${edits.length} citations of "${move.from}/" to "${move.to}/"`;
  return edits.length > 1 ? [{ title, safety: 'suggested', edits }] : [];
}
