import type { Span } from '../syntax';
import type { Source } from './source';

export interface Secret {
  /** What sort of credential it is, never its value. */
  readonly kind: string;
  readonly span: Span;
}

export type SecretScanner = (text: string) => Promise<readonly Secret[]>;

export const MASK = '█';

/** Scans ahead of the rules, which are synchronous, and remembers what it found. */
export class Secrets {
  private readonly found = new WeakMap<Source, readonly Secret[]>();

  constructor(private readonly scan: SecretScanner) {}

  has(source: Source): boolean {
    return this.found.has(source);
  }

  async gather(_path: string, source: Source): Promise<void> {
    this.found.set(source, await this.scan(source.text));
  }

  in(source: Source): readonly Secret[] {
    return this.found.get(source) ?? [];
  }

  /** The text with every character of its secrets replaced, so that offsets and lines stay as they are. */
  mask(source: Source): string {
    return this.in(source).reduce(
      (text, { span: { start, end } }) =>
        text.slice(0, start) + text.slice(start, end).replace(/\S/g, MASK) + text.slice(end),
      source.text,
    );
  }
}
