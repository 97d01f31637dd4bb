import type { Listing } from '../../syntax';
import { NO_SETTING, type Claim, type LazyHedge, type PathClaim } from './citation';
import { CROSS, hedgeAbove, hedgeInComment, lazily } from './hedges';
import { readInvocation } from './invocation';
import { claimPath, isSingleWord, readPathText, UNKNOWN_FOLDER } from './path-text';
import { splitShellLine, type Word } from './shell-words';
import { ENVIRONMENTS, INTERPRETERS, isTool, MAKERS, WRAPPERS } from './tools';

const ASSIGNMENT = /^\w+=/;
const PROMPT = /^\s*[$❯] /;
const CONTINUED = /\\\s*$/;
const RUNNABLE = /[/\\].|\.(?:sh|bash|zsh|ps1|bat|py|rb|pl)$/;
const CHANGES_FOLDER = new Set(['cd', 'pushd']);
const MOST_REMEMBERED_FOLDERS = 4;
const LONGEST_COMMENT = 240;
/** Longer than any that people enter, and it keeps a line of nothing but `cd` linear. */
const LONGEST_FOLDER = 120;

/** Follows the commands of one script or code span, minding where each `cd` has led. */
class ShellSession {
  readonly claims: Claim[] = [];
  /** People write each line as if from the root as often as not, so earlier folders are only hints. */
  private trail: readonly string[] = [];
  private folderOfLine: string | undefined;
  private hedge = NO_SETTING.hedge;
  private hasMadeFiles = false;

  constructor(private readonly named: readonly string[] = []) {}

  private get nearby(): string[] {
    return [...this.trail, ...this.named];
  }

  run(commands: readonly (readonly Word[])[], hedge: LazyHedge): void {
    this.folderOfLine = undefined;
    this.hedge = hedge;
    for (const words of commands) this.runCommand(withoutWrappers(words), commands.length > 1);
  }

  private runCommand([program, ...rest]: readonly Word[], isChained: boolean): void {
    if (!program) return;
    const { text } = program;
    if (CHANGES_FOLDER.has(text)) {
      this.changeFolder(rest[0], isChained);
      return;
    }
    this.hasMadeFiles ||= [program, ...rest.slice(0, 2)].some((word) => MAKERS.has(word.text));
    const invocation = isTool(text) ? readInvocation(text, program, rest) : undefined;
    for (const claim of invocation?.claims ?? []) {
      const folder = joined(this.folderOfLine, claim.folder);
      this.claims.push({ ...claim, folder, hedge: this.hedge, trail: this.trail, nearby: this.nearby });
    }
    const script = invocation ? invocation.program : INTERPRETERS.has(text) ? rest[0] : asScript(program);
    for (const word of [program, ...rest]) {
      if (word === invocation?.folder) this.cite(word, 'requirement', 'folder');
      else this.cite(word, word === script ? 'requirement' : 'argument');
    }
  }

  private changeFolder(target: Word | undefined, isChained: boolean): void {
    if (!target) return;
    // A lone `cd name` is most often the step into a fresh clone.
    const isSure = isChained || target.text.includes('/');
    this.cite(target, isSure ? 'requirement' : 'argument', 'folder');
    const isPlain = readPathText(target.text) !== undefined || target.text.startsWith('..');
    const folder = isPlain ? target.text.replace(/\/$/, '') : UNKNOWN_FOLDER;
    this.folderOfLine = joined(this.folderOfLine, folder);
    const onward = this.trail.slice(0, 1).map((last) => joined(last.replace(/\/$/, ''), folder) ?? folder);
    this.trail = [`${this.folderOfLine ?? folder}/`, ...onward, ...this.trail].slice(
      0,
      MOST_REMEMBERED_FOLDERS,
    );
  }

  private cite({ text, span }: Word, role: PathClaim['role'], form?: 'folder'): void {
    const read = span.end - span.start === text.length ? readPathText(text) : undefined;
    if (!read || (isSingleWord(read) && !form)) return;
    const hedge: LazyHedge = this.hasMadeFiles ? () => 'generated' : this.hedge;
    const place = { role, hedge, nearby: this.nearby };
    this.claims.push(claimPath({ ...read, form: form ?? read.form }, span.start, place));
  }
}

/** A name such as `response.json` or `uploads/` opens a line of code or of a list, not a command. */
const asScript = (program: Word) => (RUNNABLE.test(program.text) ? program : undefined);

function joined(first: string | undefined, second: string | undefined): string | undefined {
  const folder = first && second ? `${first}/${second}` : (first ?? second);
  return folder && folder.length > LONGEST_FOLDER ? UNKNOWN_FOLDER : folder;
}

function withoutWrappers(words: readonly Word[]): readonly Word[] {
  const isWrapper = ({ text }: Word, index: number) =>
    WRAPPERS.has(text) ||
    ASSIGNMENT.test(text) ||
    (ENVIRONMENTS.has(text) && words[index + 1]?.text === 'run') ||
    (text === 'run' && ENVIRONMENTS.has(words[index - 1]?.text ?? ''));
  const start = words.findIndex((word, index) => !isWrapper(word, index));
  return start < 0 ? [] : words.slice(start);
}

/** The claims of one line of commands, such as a code span. */
export function readCommandLine(
  line: string,
  offset = 0,
  hedge = NO_SETTING.hedge,
  nearby?: readonly string[],
): Claim[] {
  const session = new ShellSession(nearby);
  session.run(splitShellLine(line, offset).commands, hedge);
  return session.claims;
}

/** The claims of a block of shell commands. Where some lines have a prompt, the others are output. */
export function readScript({ lines }: Listing): Claim[] {
  const session = new ShellSession();
  const hasPrompts = lines.some(({ text }) => PROMPT.test(text));
  let awaited: string | undefined;
  let step = '';
  for (const { text, offset } of joinContinued(lines)) {
    if (awaited !== undefined) {
      if (text.includes(awaited)) awaited = undefined;
    } else if (!hasPrompts || PROMPT.test(text)) {
      const line = CROSS.test(text) ? `# ${text}` : text.replace(/^(\s*)>/, '$1 ');
      const { commands, comment, awaits } = splitShellLine(line, offset);
      // A comment on a line of its own speaks of the lines below it, down to the next gap.
      if (!commands.length) step = comment ? `${step} ${comment}`.slice(-LONGEST_COMMENT) : '';
      session.run(commands, hedgeOfLine(comment, step));
      awaited = awaits;
    }
  }
  return session.claims;
}

const hedgeOfLine = (comment: string, step: string) =>
  lazily(() => hedgeInComment(`${step} ${comment}`.trim()) ?? hedgeAbove(step));

/** Spaces take the place of each backslash and line end, so offsets still hold. */
function joinContinued(lines: Listing['lines']): Listing['lines'] {
  const whole: { text: string; offset: number }[] = [];
  let open: (typeof whole)[number] | undefined;
  for (const { text, offset } of lines) {
    const own = text.replace(CONTINUED, '');
    if (open) open.text += ' '.repeat(offset - open.offset - open.text.length) + own;
    else whole.push({ text: own, offset });
    open = own === text ? undefined : whole.at(-1);
  }
  return whole;
}
