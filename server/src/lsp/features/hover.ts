import { MarkupKind } from 'vscode-languageserver';
import { features } from '../../core';
import { about, type Provider } from './provider';

const FENCE_ESCAPE_OR_BOLD = /^(`{3,}).*\n([^]*?)\n\1$|\\([\p{P}\p{S}])|\*\*/gmu;

/** Undoes our own Markdown, keeping what is inside a fence or after a backslash. */
const plainTextOf = (markdown: string): string => markdown.replace(FENCE_ESCAPE_OR_BOLD, '$2$3');

export const hover: Provider = (session) => {
  session.connection.onHover(
    about(session, (snapshot, { position }) => {
      const found = features.hover(snapshot.analysis, snapshot.offsetOf(position));
      if (!found) return undefined;
      const contents = session.supports.markdownHover
        ? { kind: MarkupKind.Markdown, value: found.markdown }
        : { kind: MarkupKind.PlainText, value: plainTextOf(found.markdown) };
      return { contents, range: snapshot.rangeOf(found.span) };
    }),
  );
  return { hoverProvider: true };
};
