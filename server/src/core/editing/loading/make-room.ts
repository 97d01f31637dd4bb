import type { Analysis } from '../../analysis';
import {
  BUDGET_SETTING,
  byteLength,
  CODEX_SETTINGS,
  formatBytes,
  nearestSetting,
  sectionsAround,
  type Chain,
} from '../../loading';
import type { Model } from '../../analysis';
import type { Section } from '../../sections';
import { textOf } from '../../syntax';
import { folderOf, inFolder } from '../../workspace';
import { applyEdits, insert, lineEndAt, replace, type Fix } from '../edit';
import { mainSectionsOf } from '../style';
import { bodyOf, canMove, moveSections } from './move-section';

/** A section of fewer bytes saves little or nothing, once a link takes its place. */
const WORTH_A_FILE = 160;
const MAX_MOVES = 20;
const MAX_GUESSES = 3;
const BUDGET_LINE = new RegExp(`^[ \\t]*${BUDGET_SETTING}[ \\t]*=[ \\t]*[\\d_]+`, 'm');

/** Ways to bring a chain within Codex's budget, which ends at the offset `cut` of this file. */
export function makeRoom(analysis: Analysis, chain: Chain, cut: number): Fix[] {
  const end =
    moveTheEnd(analysis, chain, sectionsAround(analysis, cut)) ??
    moveTheEnd(analysis, chain, mainSectionsOf(analysis));
  return [...(end ? [end] : []), ...moveTheLargest(analysis, chain), raiseBudget(analysis, chain)];
}

const movableIn = ({ workspace }: Analysis, model: Model, sections: readonly Section[]) =>
  sections
    .filter((section) => canMove(workspace, model, section))
    .map((section) => ({ model, section, bytes: byteLength(textOf(model.text, bodyOf(model, section))) }))
    .filter(({ bytes }) => bytes > WORTH_A_FILE);

const quoted = ({ title }: Section) => `"${title}"`;

/** Moves as few of the last sections as make the rest fit: little of that text was being read. */
function moveTheEnd(
  analysis: Analysis,
  { bytes, budget }: Chain,
  candidates: readonly Section[],
): Fix | undefined {
  const { workspace, source } = analysis;
  const sections: Section[] = [];
  let moved = 0;
  for (const movable of movableIn(analysis, analysis, candidates).slice(-MAX_MOVES).reverse()) {
    sections.unshift(movable.section);
    moved += movable.bytes;
    if (moved < bytes - budget) continue;
    const change = moveSections(workspace, analysis, sections);
    const saved = byteLength(source.text) - byteLength(applyEdits(source.text, change.edits));
    if (saved < bytes - budget) continue;
    const title =
      sections.length === 1
        ? `Move ${quoted(movable.section)} to its own file`
        : `Move ${sections.length} sections, from ${quoted(movable.section)} on, to their own files`;
    return { title, safety: 'suggested', ...change };
  }
  return undefined;
}

function moveTheLargest(analysis: Analysis, { shares, own }: Chain): Fix[] {
  const above = analysis.ancestors.filter(({ path }) =>
    shares.some((share) => share !== own && share.path === path),
  );
  return [analysis, ...above]
    .flatMap((model) => movableIn(analysis, model, mainSectionsOf(model)))
    .sort((a, b) => b.bytes - a.bytes)
    .slice(0, MAX_GUESSES)
    .map(({ model, section, bytes }) => {
      const { edits, operations } = moveSections(analysis.workspace, model, [section]);
      const isOwn = model === analysis;
      return {
        title: `Move ${quoted(section)} (${formatBytes(bytes)}) out of ${isOwn ? 'this file' : `/${model.path}`}`,
        safety: 'guess',
        edits: isOwn ? edits : edits.map((edit) => ({ ...edit, path: model.path })),
        operations,
      };
    });
}

function raiseBudget({ workspace, path: file }: Analysis, { bytes }: Chain): Fix {
  const folder = folderOf(file);
  const path =
    nearestSetting(workspace, folder, BUDGET_SETTING)?.path ??
    inFolder(workspace.isRepository ? '' : folder, CODEX_SETTINGS);
  const budget = 2 ** Math.ceil(Math.log2(bytes));
  const line = `${BUDGET_SETTING} = ${budget}`;
  const fix = {
    title: `Raise Codex's budget to ${formatBytes(budget)} in ${path}`,
    safety: 'guess',
  } as const;
  const text = workspace.read(path)?.text;
  if (text === undefined)
    return { ...fix, edits: [], operations: [{ kind: 'create', path, text: `${line}\n` }] };
  const old = BUDGET_LINE.exec(text);
  // A key that follows a [table] would belong to that table.
  const edit = old
    ? replace({ start: old.index, end: old.index + old[0].length }, line)
    : insert(0, line + lineEndAt(text));
  return { ...fix, edits: [{ ...edit, path }] };
}
