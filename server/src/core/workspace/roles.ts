import { nameOf } from './paths';

/** Why a file is ours. `instructions` is AGENTS.md, and `guidance` any other text that an agent is told to read. */
export type FileRole = 'instructions' | 'guidance' | 'custom-agent' | 'config';

export const CONFIG_FILE = '.agentsmd.json';
export const BASELINE_FILE = '.agentsmd-baseline.json';

const INSTRUCTIONS = /^agents(?:\.override)?\.md$/i;
const CUSTOM_AGENT = /\.agent\.md$|(?:^|\/)\.github\/agents\/[^/]+\.md$|(?:^|\/)\.claude\/agents\/.+\.md$/;

const GUIDANCE_NAMES = new Set([
  'CLAUDE.md',
  'CLAUDE.local.md',
  'GEMINI.md',
  'SKILL.md',
  '.cursorrules',
  '.windsurfrules',
  '.clinerules',
]);
const GUIDANCE_PATH =
  /(?:^|\/)\.(?:claude\/rules\/.+\.md|cursor\/rules\/.+\.mdc|github\/(?:copilot-|instructions\/.+\.)instructions\.md)$/;

/** The role that a file has by its name. One that is imported or included has none. */
export function roleOf(path: string): FileRole | undefined {
  const name = nameOf(path);
  if (name === CONFIG_FILE || name === BASELINE_FILE) return 'config';
  if (INSTRUCTIONS.test(name)) return 'instructions';
  if (GUIDANCE_NAMES.has(name) || GUIDANCE_PATH.test(path)) return 'guidance';
  return CUSTOM_AGENT.test(path) && name.toLowerCase() !== 'readme.md' ? 'custom-agent' : undefined;
}
