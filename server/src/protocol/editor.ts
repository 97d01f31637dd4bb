/** What our own extension sends when it starts the server. No other client is sent our commands. */
export interface InitializationOptions {
  readonly isExtension?: boolean;
}

/** Tells the extension that any analysis may have changed: after an edit, a file event or new settings. */
export const CHANGED = 'agentsmd/changed';
