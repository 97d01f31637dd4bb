import type { Agent, Mention } from '../team';
import { Lexicon } from './lexicon';
import { namesAProduct } from './name-score';
import { NAME_WORDS, SMALL_WORDS } from './vocabulary';
import { foldName, isUnspaced, joinKeys, partsOf, wordsIn, type Word } from './words';

export interface Resolution<Named = Agent> {
  readonly agent: Named;
  readonly match: Mention['match'];
  /** It is only a part of the name, such as "Design" of "Design System Architect". */
  readonly partial?: boolean;
}

interface Names {
  readonly name: string;
  readonly aliases: readonly string[];
}

const FILE_TYPE = /(?:\.agent)?\.[a-z]{2,4}$/;
const ALTERNATIVES = / ?\/ ?| [&+] /;
const ENDING = /(?:ation|ing|[aei]?tor|[eo]r|ate|e)$/;
const EMPTY_TITLE = /^(?:code|senior|final|technical|software|ai|pr)[ -]/i;
const NAMES_A_DOER = /[eo]r$/;
/** Initials that mean something else far more often. */
const COMMON_ABBREVIATIONS = new Set([
  'pr',
  'ci',
  'cd',
  'ui',
  'ux',
  'db',
  'ai',
  'id',
  'js',
  'ts',
  'md',
  'ml',
  'os',
]);
const CLIPPINGS = new Map([
  ['architect', 'arch'],
  ['authentication', 'auth'],
  ['database', 'db'],
  ['infrastructure', 'infra'],
  ['performance', 'perf'],
]);
/** A job at the end of a name may be written either way: Platform Engineer, Platform Eng. */
const JOB_SPELLINGS = new Map([
  ['developer', 'dev'],
  ['dev', 'developer'],
  ['engineer', 'eng'],
  ['eng', 'engineer'],
  ['manager', 'mgr'],
  ['architect', 'arch'],
]);
const SHORTEST_STEM = 3;
const SHORTEST_TO_MISSPELL = 5;

/** A name without what people freely add and drop: "the", "agent", a file type. */
function coreOf(name: string): Word[] {
  const parts = partsOf(name.replace(FILE_TYPE, ''));
  const padding = NAME_WORDS.all(parts).filter(({ meaning }) => meaning === 'agent');
  const first =
    padding[0]?.first === 0 ? padding[0].next : SMALL_WORDS.ofWord(parts[0]) === 'article' ? 1 : 0;
  const next = padding.at(-1)?.next === parts.length ? padding.at(-1)?.first : parts.length;
  const core = parts.slice(first, next);
  return joinKeys(core).length > 1 ? core : parts;
}

export const coreKeyOf = (name: string): string => joinKeys(coreOf(name));

function respellingsOf(name: string): Word[][] {
  const core = coreOf(name);
  const job = JOB_SPELLINGS.get(core.at(-1)?.key ?? '');
  return job && core.length > 1 ? [[...core.slice(0, -1), ...wordsIn(job)]] : [];
}

/** What a longer name is shortened to: its first or last words, one of its alternatives, its initials. */
function shortFormsOf(name: string): Word[][] {
  const core = coreOf(name);
  const forms = name.split(ALTERNATIVES).map(coreOf);
  const clipped = CLIPPINGS.get(core[0]?.key ?? '');
  if (clipped) forms.push(wordsIn(clipped));
  if (core.length < 2 || isUnspaced(name)) return forms;
  for (let cut = 1; cut < core.length; cut += 1) forms.push(core.slice(0, cut), core.slice(cut));
  const initials = core.map(({ key }) => key.charAt(0)).join('');
  if (initials.length === 2 && !COMMON_ABBREVIATIONS.has(initials)) forms.push(wordsIn(initials));
  return forms.filter((form) => joinKeys(form).length > 1 && !SMALL_WORDS.of(form));
}

/** Equal for Planner, "planning" and "plan". */
function stemOf(key: string): string {
  const stem = key.replace(/(?:at)?or$/, '').replace(ENDING, '');
  return stem.length < SHORTEST_STEM ? key : stem.replace(/(.)\1$/, '$1');
}

const withOneLetterLess = (key: string): string[] =>
  Array.from(key, (_, index) => key.slice(0, index) + key.slice(index + 1));

/** The forms that only one agent has. */
function unshared<Named>(agents: readonly Named[], formsOf: (agent: Named) => Word[][]): [Word[], Named][] {
  const owners = new Map<string, [Word[], Named] | undefined>();
  for (const agent of agents) {
    for (const form of formsOf(agent)) {
      const key = joinKeys(form);
      owners.set(key, !owners.has(key) || owners.get(key)?.[1] === agent ? [form, agent] : undefined);
    }
  }
  return [...owners.values()].filter((owned) => owned !== undefined);
}

function lexiconOf<Named extends Names>(agents: readonly Named[]): Lexicon<Resolution<Named>> {
  const lexicon = new Lexicon<Resolution<Named>>();
  const enter = (match: Mention['match'], formsOf: (agent: Named) => Word[][], partial?: true) => {
    for (const [form, agent] of unshared(agents, formsOf)) lexicon.add(form, { agent, match, partial });
  };
  for (const agent of agents) lexicon.add(partsOf(agent.name), { agent, match: 'exact' });
  enter('alias', ({ aliases }) => aliases.map(partsOf));
  enter('loose', ({ name }) => [coreOf(name)]);
  enter('loose', ({ aliases }) => aliases.map(coreOf));
  enter('loose', ({ name }) => respellingsOf(name));
  enter('loose', ({ name }) => shortFormsOf(name), true);
  enter('loose', ({ aliases }) =>
    aliases
      .filter(namesAProduct)
      .flatMap(shortFormsOf)
      .filter((form) => NAME_WORDS.of(form) === 'product'),
  );
  return lexicon;
}

/** Who answers to which name. A form that would fit two agents fits neither. */
export class Directory<Named extends Names = Agent> {
  private readonly byName: Map<string, Named>;
  private index: Lexicon<Resolution<Named>> | undefined;
  private stems: Map<string, Named> | undefined;
  private shortForms: Set<string> | undefined;
  private misspellings: Set<string> | undefined;

  constructor(readonly agents: readonly Named[]) {
    this.byName = new Map(agents.map((agent) => [agent.name, agent]));
  }

  /** Built on first use: after most edits, every name has been looked up before. */
  get lexicon(): Lexicon<Resolution<Named>> {
    return (this.index ??= lexiconOf(this.agents));
  }

  /** The agent with exactly this name. */
  called(name: string): Named | undefined {
    return this.byName.get(name);
  }

  resolve(written: string): Resolution<Named> | undefined {
    const found = this.lexicon.get(foldName(written));
    if (found) return found;
    const core = coreKeyOf(written);
    const untitled = EMPTY_TITLE.test(written)
      ? this.lexicon.get(coreKeyOf(written.replace(EMPTY_TITLE, '')))
      : undefined;
    const agent = (
      this.lexicon.get(core) ??
      this.lexicon.get(core.replace(/s$/, '')) ??
      (untitled?.partial ? undefined : untitled)
    )?.agent;
    return agent && { agent, match: 'loose' };
  }

  /** The agent whose work a word names, as "Planning" does the Planner's. */
  doerOf(activity: string): Named | undefined {
    this.stems ??= new Map(
      unshared(this.agents, ({ name }) => [wordsIn(stemOf(coreKeyOf(name)))]).map(([stem, agent]) => [
        joinKeys(stem),
        agent,
      ]),
    );
    const key = coreKeyOf(activity);
    return NAMES_A_DOER.test(key) ? undefined : this.stems.get(stemOf(key));
  }

  /** It is short for more than one agent, so it is neither known nor unknown. */
  isAmbiguous(written: string): boolean {
    this.shortForms ??= new Set(
      this.agents
        .flatMap(({ name, aliases }) => [...shortFormsOf(name), ...aliases.map(coreOf)])
        .map(joinKeys),
    );
    return this.shortForms.has(coreKeyOf(written));
  }

  /** One slip of the finger away from an agent's name. */
  isMisspelling(written: string): boolean {
    const slipsOf = (key: string) =>
      key.length < SHORTEST_TO_MISSPELL ? [] : [key, ...withOneLetterLess(key)];
    const misspellings = (this.misspellings ??= new Set(
      this.agents.flatMap(({ name }) => slipsOf(coreKeyOf(name))),
    ));
    return !this.doerOf(written) && slipsOf(coreKeyOf(written)).some((slip) => misspellings.has(slip));
  }
}
