import type { Agent, Team } from '../team';

/** How a part shows in an agent's name, or in the first word of its duties. A word may go on past its stem. */
interface Part {
  readonly names: readonly string[];
  readonly duties: readonly string[];
}

// prettier-ignore
const GATE: Part = {
  names: [
    'review', 'test', 'qa', 'quality', 'verif', 'validat', 'audit', 'approv', 'critic', 'check', 'inspect',
    'evaluat', 'judge', 'gatekeep', 'revis', 'qualidade', 'calidad', 'prüf', 'ревью', 'тест',
    '审查', '审核', '评审', '测试', 'レビュ', 'テスト', '리뷰', '검토', '검증', '테스',
  ],
  duties: ['review', 'test', 'verif', 'validat', 'audit', 'approv', 'check', 'inspect', 'evaluat', 'revis'],
};

// prettier-ignore
const IMPLEMENTER: Part = {
  names: [
    'implement', 'develop', 'coder', 'coding', 'programm', 'builder', 'engineer', 'desenvolv', 'desarroll',
    'entwickl', '开发', '実装', '개발', '구현',
  ],
  duties: ['implement', 'codes', 'develops'],
};

const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|[\p{Lo}\p{Lm}]+|\p{N}+/gu;
const UNSPACED = /\p{Lo}/u;

/** The words of a name in lower case, however they are joined: `QAEngineer`, `qa-engineer`. */
export const wordsOf = (name: string): string[] => (name.match(WORD) ?? []).map((word) => word.toLowerCase());

const hasStem = (word: string, stems: readonly string[]) =>
  stems.some((stem) => (UNSPACED.test(word) ? word.includes(stem) : word.startsWith(stem)));

const plays = ({ name, aliases, description }: Agent, { names, duties }: Part) =>
  [name, ...aliases].flatMap(wordsOf).some((word) => hasStem(word, names)) ||
  hasStem(wordsOf(description.slice(0, 20))[0] ?? '', duties);

/** A reviewer, a tester or a person: someone who can stop work that is not good enough. */
export const isGate = (agent: Agent): boolean => agent.kind === 'human' || plays(agent, GATE);

export const isImplementer = (agent: Agent): boolean =>
  agent.kind === 'agent' && plays(agent, IMPLEMENTER) && !isGate(agent);

/** What to call the person in a handoff that we write. */
export const personOf = ({ agents }: Team): string =>
  agents.find(({ kind }) => kind === 'human')?.name ?? 'Human';
