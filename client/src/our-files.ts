import { languages, type DocumentFilter, type TextDocument } from 'vscode';

/** Globs are case-sensitive, and a file called `agents.md` is ours too: it gets a finding for its name. */
const anyCase = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const INSTRUCTION_GLOBS = [`**/${anyCase('agents.md')}`, `**/${anyCase('agents.override.md')}`];
const CUSTOM_AGENT_GLOBS = ['**/*.agent.md', '**/.github/agents/*.md', '**/.claude/agents/**/*.md'];

export const MARKDOWN_GLOBS = [...INSTRUCTION_GLOBS, ...CUSTOM_AGENT_GLOBS];

/** Files that decide the findings. The server follows edits to them, but they never start it. */
export const COMPANION_GLOBS = ['**/.agentsmd.json', '**/.agentsmd-baseline.json', '**/CLAUDE.md'];

export const onDisk = (pattern: string) => ({ scheme: 'file', pattern }) satisfies DocumentFilter;

/** Whether it is an AGENTS.md, an override or a custom agent. */
export const isOurs = (document: TextDocument): boolean =>
  languages.match(MARKDOWN_GLOBS.map(onDisk), document) > 0;
