import type { WorkspaceEdit } from 'vscode-languageserver';
import type { Request } from './request';

export interface MergePreview {
  /** A file has no text where it does not exist. None if there is nothing to merge. */
  readonly files: readonly { readonly uri: string; readonly before?: string; readonly after?: string }[];
  readonly notes: readonly string[];
  readonly edit: WorkspaceEdit;
}

/** What merging would do in the folder at `uri` and below it, or why it cannot be done. */
export const MERGE_PREVIEW: Request<{ uri: string }, MergePreview | { readonly refusal: string }> = {
  method: 'agentsmd/merge',
};

/** The names of the files in a folder that a merge would bring into its AGENTS.md. */
export const MERGEABLE_FILES: Request<{ uri: string }, readonly string[]> = { method: 'agentsmd/mergeable' };
