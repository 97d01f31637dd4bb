import { nameOf } from './paths';

/** Why a file is ours. `instructions` is AGENTS.md, and `guidance` any other text that an agent is told to read. */
export type FileRole = 'instructions' | 'guidance' | 'custom-agent' | 'config';

export const CONFIG_FILE = '.agentsmd.json';
export const BASELINE_FILE = '.agentsmd-baseline.json';

const INSTRUCTIONS = /^agents(?:\.override)?\.md$/i;

/** The tools whose agents have files of their own. */
export const AGENT_TOOLS = ['claude', 'codex', 'cursor', 'gemini', 'opencode', 'copilot'] as const;

export type AgentTool = (typeof AGENT_TOOLS)[number];

const AGENT_FILES: Readonly<Record<AgentTool, RegExp>> = {
  claude: /(?:^|\/)\.claude\/agents\/.+\.md$/,
  codex: /(?:^|\/)\.codex\/agents\/.+\.toml$/,
  cursor: /(?:^|\/)\.cursor\/agents\/[^/]+\.md$/,
  gemini: /(?:^|\/)\.gemini\/agents\/[^/_][^/]*\.md$/,
  opencode: /(?:^|\/)\.opencode\/agents?\/.+\.md$/,
  copilot: /\.agent\.md$|(?:^|\/)\.github\/(?:agents\/[^/]+|chatmodes\/[^/]+\.chatmode)\.md$/,
};
const MAY_BE_AN_AGENT_FILE = /agent|chatmode/;

/** The tool that would load an agent from this path. */
export const agentToolOf = (path: string): AgentTool | undefined =>
  MAY_BE_AN_AGENT_FILE.test(path) ? AGENT_TOOLS.find((tool) => AGENT_FILES[tool].test(path)) : undefined;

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
  return agentToolOf(path) && name.toLowerCase() !== 'readme.md' ? 'custom-agent' : undefined;
}
