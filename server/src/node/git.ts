import { execFile } from 'node:child_process';
import path from 'node:path';

const DEADLINE_MILLISECONDS = 10_000;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const MAX_PROCESSES = 4;

/** Git's own variables would point it at another repository, as they do in a hook. These only locate git's setup. */
const INHERITED = /^(?!GIT_)|^GIT_(?:CONFIG_|EXEC_PATH$)/i;

const ENVIRONMENT = {
  // A partial clone fetches what it lacks. Older versions know only the second way to stop that.
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_LITERAL_PATHSPECS: '1',
  LC_ALL: 'C',
};

/** Each of these settings can name a program, or turn one on. */
const SETTINGS = ['core.fsmonitor=', 'log.showSignature=false'].flatMap((setting) => ['-c', setting]);

/** Git did not finish. The message names the cause. */
export class GitError extends Error {
  constructor(
    message: string,
    /** What it had printed, if it was stopped for taking too long. */
    readonly partialOutput?: Buffer,
  ) {
    super(message);
  }
}

/**
 * Runs the user's git on one repository, with no shell and a deadline. Callers use only commands that never read
 * the content of the work tree, since those would start the filters that a repository's settings name.
 */
export class Git {
  private running = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly root: string,
    private readonly deadline = DEADLINE_MILLISECONDS,
  ) {}

  async run(args: readonly string[], input = ''): Promise<Buffer> {
    while (this.running >= MAX_PROCESSES) await new Promise<void>((resume) => this.waiting.push(resume));
    this.running += 1;
    try {
      return await this.start(args, input);
    } finally {
      this.running -= 1;
      this.waiting.shift()?.();
    }
  }

  private start(args: readonly string[], input: string): Promise<Buffer> {
    const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
    const options = {
      // Windows looks for a program in the working folder first, so that must not be the repository.
      cwd: path.dirname(process.execPath),
      env: { ...Object.fromEntries(inherited), ...ENVIRONMENT },
      encoding: 'buffer',
      timeout: this.deadline,
      killSignal: 'SIGKILL',
      maxBuffer: MAX_OUTPUT_BYTES,
      windowsHide: true,
    } as const;
    return new Promise((resolve, reject) => {
      const all = ['--no-pager', '-C', this.root, ...SETTINGS, ...args];
      const child = execFile('git', all, options, (error, output, errors) => {
        if (!error) resolve(output);
        else if (error.killed) reject(new GitError('git took too long', output));
        else if (error.code === 'ENOENT') reject(new GitError('git is not installed, or not on the PATH'));
        else reject(new GitError(errors.toString().trim().split('\n', 1).join()));
      });
      // Git may end before it has read its input, and its exit status then says why.
      child.stdin?.on('error', () => undefined).end(input);
    });
  }
}
