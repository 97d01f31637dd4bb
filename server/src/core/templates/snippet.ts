import { escapeSnippet } from '../editing';

const PLACEHOLDER_OR_WORD = /(\{\{[^{}]+\}\}|\b[A-Z][a-z]+\b)/;

/** Makes a tab stop of each placeholder and each of `names`. Equal ones are linked, so they are typed once. */
export function toSnippet(text: string, names: readonly string[] = []): string {
  const parts = text.split(PLACEHOLDER_OR_WORD);
  const stops = [...new Set(parts.filter((part) => part.startsWith('{{'))), ...names];
  return parts
    .map((part) =>
      stops.includes(part) ? `\${${stops.indexOf(part) + 1}:${escapeSnippet(part)}}` : escapeSnippet(part),
    )
    .join('');
}
