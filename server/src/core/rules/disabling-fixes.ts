import { modify } from 'jsonc-parser';
import type { Analysis } from '../analysis';
import { insertLinesAfter, insertLinesBefore, lineEndAt, type Edit, type Fix } from '../editing';
import { lineAt, textOf, touches } from '../syntax';
import { CONFIG_FILE } from '../workspace';
import type { Finding } from './rule';

/** The ways to say that a finding is not wanted: here, or anywhere in the project. */
export function disablingFixes(analysis: Analysis, finding: Finding): Fix[] {
  return analysis.role === 'config'
    ? []
    : [...disableHere(analysis, finding), ...disableInProject(analysis, finding)];
}

function disableHere({ text, syntax }: Analysis, { rule, span }: Finding): Fix[] {
  if (span.start < syntax.body.start) return [];
  const block = syntax.blocks.find((one) => touches(one.span, span.start));
  // A comment inside a table would end it, and inside a code block it would be code.
  const whole = block?.kind === 'table' || (block?.kind === 'code' && block.closed) ? block.span : undefined;
  const start = whole?.start ?? (block?.kind === 'code' ? block.span.start : span.start);
  const indent = /^[ \t>]*/.exec(textOf(text, lineAt(text, start)))?.[0] ?? '';
  const comment = (verb: string) => [`${indent}<!-- agentsmd-${verb} ${rule} -->`];
  const edits = whole
    ? [
        insertLinesBefore(text, start, comment('disable')),
        insertLinesAfter(text, whole.end, comment('enable')),
      ]
    : [insertLinesBefore(text, start, comment('disable-next-line'))];
  return [{ title: `Disable ${rule} for this ${whole ? 'block' : 'line'}`, safety: 'guess', edits }];
}

function disableInProject({ config: { path }, workspace }: Analysis, { rule }: Finding): Fix[] {
  const fix = { title: `Disable ${rule} for the project`, safety: 'guess' } as const;
  const text = path && workspace.read(path)?.text;
  if (!path || text === undefined) {
    const created = `${JSON.stringify({ rules: { [rule]: 'off' } }, null, 2)}\n`;
    return [{ ...fix, edits: [], operations: [{ kind: 'create', path: CONFIG_FILE, text: created }] }];
  }
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = {
    insertSpaces: !indent.includes('\t'),
    tabSize: indent.length,
    eol: lineEndAt(text),
  };
  try {
    const edits = modify(text, ['rules', rule], 'off', { formattingOptions }).map(
      ({ offset, length, content }): Edit => ({
        path,
        span: { start: offset, end: offset + length },
        text: content,
      }),
    );
    return [{ ...fix, edits }];
  } catch {
    // `rules` is not an object, which invalid-config reports.
    return [];
  }
}
