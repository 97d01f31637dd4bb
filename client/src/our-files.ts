import { languages, type DocumentFilter, type TextDocument } from 'vscode';

/** Globs are case-sensitive, and a file called `agents.md` is ours too: it gets a finding for its name. */
const anyCase = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const INSTRUCTION_GLOBS = [`**/${anyCase('agents.md')}`, `**/${anyCase('agents.override.md')}`];
const CUSTOM_AGENT_GLOBS = [
  '**/*.agent.md',
  '**/.github/agents/*.md',
  '**/.claude/agents/**/*.md',
  '**/.github/chatmodes/*.chatmode.md',
  '**/.opencode/agent/**/*.md',
  '**/.opencode/agents/**/*.md',
  '**/.cursor/agents/*.md',
  '**/.gemini/agents/*.md',
];

const MARKDOWN_GLOBS = [...INSTRUCTION_GLOBS, ...CUSTOM_AGENT_GLOBS];

/** Other text that agents read. It is checked, and gets no commands or keys. */
const GUIDANCE_GLOBS = [
  ...['CLAUDE.md', 'CLAUDE.local.md', 'GEMINI.md', 'SKILL.md'],
  ...['.cursorrules', '.windsurfrules', '.clinerules', '.cursor/rules/**/*.mdc', '.claude/rules/**/*.md'],
  '.codex/agents/**/*.toml',
  ...['.github/copilot-instructions.md', '.github/instructions/**/*.instructions.md'],
].map((glob) => `**/${glob}`);

/** The files that are checked for their names alone. None has braces: they are joined in a pair, which cannot nest. */
export const CHECKED_GLOBS = [...MARKDOWN_GLOBS, ...GUIDANCE_GLOBS];

/** Files that decide the findings. The server follows edits to them, but they never start it. */
const COMPANION_GLOBS = ['**/.agentsmd.json', '**/.agentsmd-baseline.json'];

const onDisk = (pattern: string) => ({ scheme: 'file', pattern }) satisfies DocumentFilter;

/** Whether it is an AGENTS.md, an override or a custom agent. */
export const isOurs = (document: TextDocument): boolean =>
  languages.match(MARKDOWN_GLOBS.map(onDisk), document) > 0;

export const isChecked = (document: TextDocument): boolean =>
  languages.match(CHECKED_GLOBS.map(onDisk), document) > 0;

/** What the server is told of from its start. `FurtherFiles` adds to it. */
export const DOCUMENT_SELECTOR = [...CHECKED_GLOBS, ...COMPANION_GLOBS].map(onDisk);
