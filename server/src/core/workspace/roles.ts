import { nameOf } from './paths';

/** Why a file is ours. */
export type FileRole = 'instructions' | 'custom-agent' | 'config';

export const CONFIG_FILE = '.agentsmd.json';
export const BASELINE_FILE = '.agentsmd-baseline.json';

const INSTRUCTIONS = /^agents(?:\.override)?\.md$/i;
const CUSTOM_AGENT = /\.agent\.md$|(?:^|\/)\.github\/agents\/[^/]+\.md$|(?:^|\/)\.claude\/agents\/.+\.md$/;

export function roleOf(path: string): FileRole | undefined {
  const name = nameOf(path);
  if (name === CONFIG_FILE || name === BASELINE_FILE) return 'config';
  if (INSTRUCTIONS.test(name)) return 'instructions';
  return CUSTOM_AGENT.test(path) && name.toLowerCase() !== 'readme.md' ? 'custom-agent' : undefined;
}
