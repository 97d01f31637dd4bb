import type { Disposable } from 'vscode';

/** Runs a job soon after it is asked for, at most once in a while, and never twice at a time. */
export class Refresher implements Disposable {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isWanted = false;

  constructor(
    private readonly job: () => Promise<void> | void,
    private readonly milliseconds: number,
  ) {}

  readonly request = (): void => {
    this.isWanted = true;
    this.timer ??= setTimeout(() => void this.run(), this.milliseconds);
  };

  dispose(): void {
    this.isWanted = false;
    clearTimeout(this.timer);
  }

  private async run(): Promise<void> {
    this.isWanted = false;
    try {
      await this.job();
    } catch {
      // The server died while it was being asked. It says when it is back, and that asks for the job again.
    }
    this.finish();
  }

  private finish(): void {
    this.timer = undefined;
    if (this.isWanted) this.request();
  }
}
