/** Answers that take time, for code that cannot wait: it asks, goes without, and is run again once they are in. */
export class Questions {
  /** A new object whenever something was learnt. */
  version = {};
  private readonly answers = new Map<string, unknown>();
  private readonly open = new Map<string, () => Promise<unknown>>();

  get hasOpen(): boolean {
    return this.open.size > 0;
  }

  wasAsked(key: string): boolean {
    return this.answers.has(key) || this.open.has(key);
  }

  /** Nothing until `answerOpen` has run `load`. One that fails is not run again. */
  ask<Answer>(key: string, load: () => Promise<Answer>): Answer | undefined {
    if (!this.answers.has(key)) this.askAgain(key, load);
    return this.answers.get(key) as Answer | undefined;
  }

  /** The old answer serves until there is a new one. */
  askAgain(key: string, load: () => Promise<unknown>): void {
    this.open.set(key, load);
  }

  forgetAllBut(kept: string): void {
    for (const known of [this.answers, this.open])
      for (const key of known.keys()) if (key !== kept) known.delete(key);
  }

  async answerOpen(): Promise<void> {
    const questions = [...this.open];
    this.open.clear();
    const answered = questions.map(async ([key, load]) => {
      // Its place is held, so that it is not asked again in the meantime.
      if (!this.answers.has(key)) this.answers.set(key, undefined);
      const answer = await load().catch(() => undefined);
      if (answer !== this.answers.get(key)) this.version = {};
      this.answers.set(key, answer);
    });
    await Promise.all(answered);
  }
}
