import { slug } from 'github-slugger';
import type { Analysis } from '../../config';
import { applyEdits, isInLabel, replace, spellingAt, wordInDiagram, type Edit } from '../../editing';
import { foldName, resolveName, sectionAt, type Agent, type Diagram, type Model } from '../../model';
import { groupBy, isRosterEntry, occurrenceAt, type Occurrence } from '../../model/flow';
import { contains, inlinesOf, isLine, lineAt, overlaps, parse, shift, textOf, type Span } from '../../syntax';
import { Refused } from '../feature';
import { appearancesOf, type Appearance } from './navigation';
import { checkNewName } from './new-name';

const FILE_TYPE = /^(?:\.[a-z]+)?\.(?:mdc?|ya?ml|toml|json)\b/;

/** Nothing away from an agent, where the editor's own rename of headings and links goes on working. */
export function renameTarget(analysis: Analysis, offset: number): Span | undefined {
  return renamable(analysis, offset)?.span;
}

export function rename(analysis: Analysis, offset: number, typed: string): Edit[] {
  const agent = renamable(analysis, offset)?.agent;
  if (!agent) return [];
  const name = typed.trim().normalize('NFC').replace(/ +/g, ' ');
  const appearances = appearancesOf(analysis, agent);
  checkNewName(name, agent, appearances);
  return appearances.flatMap((appearance) => {
    const { path, text } = appearance.model;
    const names = spansToRename(appearance, agent.name).map((span) => renameAt(appearance, span, name));
    const edits = [...names, ...followAnchors(appearance.model, names)].filter(
      (edit) => edit.text !== textOf(text, edit.span),
    );
    return path === analysis.path ? edits : edits.map((edit) => ({ ...edit, path }));
  });
}

function renamable(analysis: Analysis, offset: number): Occurrence | undefined {
  const occurrence = occurrenceAt(analysis, offset);
  if (!occurrence) return undefined;
  const { agent, span } = occurrence;
  const { name, declarations } = agent;
  if (!declarations.some(isRosterEntry))
    throw new Refused(`"${name}" is on no roster. Add it to one, and then rename it.`);
  const written = textOf(analysis.text, span);
  if (!isOwnName(analysis, agent, written, name))
    throw new Refused(
      `"${written}" is another name for "${name}". Rename that one, or edit this one by hand.`,
    );
  const byFile = declarations.find(
    ({ path, span }) =>
      span.start === span.end ||
      FILE_TYPE.test(analysis.project.model(path)?.text.slice(span.end, span.end + 20) ?? ''),
  );
  if (byFile)
    throw new Refused(
      `"${name}" takes its name from a file (see ${byFile.path}). Rename the file, or give it a "name" field.`,
    );
  return occurrence;
}

/** The name itself, or a form of it. Other names that the file gives the agent stay true without a change. */
function isOwnName({ team }: Model, { aliases }: Agent, written: string, name: string): boolean {
  if (foldName(written) === foldName(name)) return true;
  const isAlias = aliases.some((alias) => foldName(alias) === foldName(written));
  return !isAlias && resolveName(team, written)?.match === 'loose';
}

function spansToRename({ model, agent, occurrences }: Appearance, name: string): Span[] {
  const { text, team, path } = model;
  const titles = agent.declarations.filter((one) => one.path === path && one.notation === 'supervisor');
  const spans = occurrences
    .map(({ span }) => span)
    .filter(
      (span) =>
        isOwnName(model, agent, textOf(text, span), name) &&
        !titles.some((title) => overlaps(title.span, span)),
    )
    .filter(({ end }) => !FILE_TYPE.test(text.slice(end, end + 20)));
  // A diagram also uses a node's id in styles and notes, and the name in the labels of other things.
  const inDiagrams = team.diagrams.flatMap((diagram) => {
    const inside = spans.filter((span) => contains(diagram.span, span));
    return [...new Set(inside.map((span) => textOf(text, span)))]
      .flatMap((word) =>
        wordInDiagram(text, diagram, word).filter(
          ({ start }) => /\p{Lu}/u.test(word) || !isFreeText(model, diagram, start),
        ),
      )
      .filter((span) => isFree(model, span));
  });
  return Array.from(groupBy([...spans, ...inDiagrams], ({ start }) => start).values(), ([first]) => first);
}

const isFreeText = ({ text }: Model, diagram: Diagram, start: number) =>
  isInLabel(diagram, text.slice(lineAt(text, start).start, start));

const isFree = (model: Model, span: Span) => occurrenceAt(model, span.start + 1) === undefined;

/** Writes the new name in the form that the old one had there: `tech-lead` for Tech Lead. */
function renameAt({ model, agent }: Appearance, span: Span, name: string): Edit {
  const written = textOf(model.text, span);
  const { frontMatter } = model.syntax;
  let form = name;
  if (written !== agent.name && !(frontMatter && contains(frontMatter, span))) {
    if (written === written.toLowerCase()) form = form.toLowerCase();
    else if (written === written.toUpperCase() && agent.name !== agent.name.toUpperCase())
      form = form.toUpperCase();
    const isCodeWord = model.text[span.start - 1] === '`' && !written.includes(' ');
    const separator = /[-_]/.exec(written)?.[0] ?? (isCodeWord ? '-' : undefined);
    if (separator) form = form.replaceAll(' ', separator);
  }
  return replace(span, spellingAt(model, span, form));
}

/** A heading that changes takes its anchor with it, so the file's links to it follow. */
function followAnchors({ text, sections, syntax }: Model, edits: readonly Edit[]): Edit[] {
  const anchors = new Map<string, string>();
  for (const [section, inSection] of groupBy(edits, ({ span }) => sectionAt(sections, span.start))) {
    const line = section?.line;
    const inTitle = inSection.filter(({ span }) => line?.heading && contains(line.span, span));
    if (!line || !inTitle.length) continue;
    const renamed = applyEdits(
      textOf(text, line.span),
      inTitle.map((edit) => ({ ...edit, span: shift(edit.span, -line.span.start) })),
    );
    const [title] = parse(renamed).blocks.filter(isLine);
    if (title) anchors.set(`#${slug(line.phrase.text)}`, `#${slug(title.phrase.text)}`);
  }
  return (anchors.size ? syntax.blocks : []).flatMap(inlinesOf).flatMap(({ phrase, offset }) =>
    phrase.marks.flatMap(({ target }) => {
      const anchor = target && anchors.get(target.url);
      const span = target && shift(target.span, offset);
      return anchor && span && textOf(text, span) === target.url ? replace(span, anchor) : [];
    }),
  );
}
