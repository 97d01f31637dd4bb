import type { Analysis } from '../../analysis';
import { codeBlock, escapeMarkdown } from '../../editing';
import { runnerOf, scriptsRunBy, viewpointOf, type Script } from '../../citations/resolve';
import { mayHoldSecret } from '../../workspace';
import type { Hover } from '../feature';
import { citationAt } from './targets';

const LANGUAGES = { package: 'sh', make: 'makefile', just: 'just', task: 'yaml' };
const MOST_SCRIPTS = 3;
const MOST_LINES = 15;
const WITHHELD = 'Its text is not shown, as it could hold a credential.';

/** What a script runs, and where it is defined. */
export function hover(analysis: Analysis, offset: number): Hover | undefined {
  const citation = citationAt(analysis, offset);
  if (citation?.claim.kind !== 'script') return undefined;
  const { claim, setting, span } = citation;
  const scripts = scriptsRunBy(viewpointOf(analysis.workspace, analysis.path), { claim, setting });
  const parts = scripts
    .slice(0, MOST_SCRIPTS)
    .map((script) => describe(script, LANGUAGES[runnerOf(claim.tool)]));
  if (scripts.length > MOST_SCRIPTS) parts.push(`…and ${scripts.length - MOST_SCRIPTS} more.`);
  return parts.length ? { span, markdown: parts.join('\n\n') } : undefined;
}

/** Manifests are never scanned, so their secrets are not masked. */
function describe({ name, path, body, description }: Script, language: string): string {
  const lines = body.split(/\r\n?|\n/);
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), '…'] : lines;
  return [
    `**${escapeMarkdown(name)}** in ${escapeMarkdown(path)}`,
    ...(description && !mayHoldSecret(description) ? [escapeMarkdown(description)] : []),
    mayHoldSecret(body) ? WITHHELD : codeBlock(shown.join('\n'), language),
  ].join('\n\n');
}
