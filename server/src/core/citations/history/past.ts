import type { SectionText } from '../../sections';
import { lineAt, textOf } from '../../syntax';
import type { HistoryCache } from '../../workspace';
import type { Citation } from '../read';
import { PathResolver } from '../resolve/path-resolver';

/** What it takes to look into the past of one section's citations. */
export interface Past {
  readonly history: HistoryCache;
  /** The present. */
  readonly resolver: PathResolver;
  readonly section: SectionText;
}

/** One line that stands in many places, such as `├── index.ts`, has many writers. */
const MAX_WRITERS = 4;

const committedPathOf = ({ workspace, file }: PathResolver) => workspace.realPath(file) ?? file;

/** What may have gone since any line of the file was written. */
export const removedLately = ({ history, resolver }: Past) => history.removedSince(committedPathOf(resolver));

/** The repository as it was when a citation's line was last written. Nothing for a line that is not committed. */
export function whenWritten({ history, resolver, section }: Past, { span }: Citation) {
  const line = textOf(section.text, lineAt(section.text, span.start)).trim();
  const commits = history.writers(committedPathOf(resolver))?.get(line) ?? [];
  return commits.slice(0, MAX_WRITERS).flatMap((commit) => {
    const then = history.workspaceAt(commit);
    return then ? { commit, resolver: new PathResolver(then, resolver.file) } : [];
  });
}
