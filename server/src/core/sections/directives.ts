import type { Span, Syntax } from '../syntax';

export type Verb = 'disable' | 'enable' | 'disable-next-line';

/** A comment that switches rules off or on. With no rule named, it means all of them. */
export interface Directive {
  readonly verb: Verb;
  readonly rules: readonly string[];
  readonly span: Span;
}

const SWITCH = /^agentsmd-(disable-next-line|disable|enable)(?:\s|$)/i;
const REASON = /\s(?:--|[–—])\s/;
const SETTING = /^agentsmd\s+(\w+)\s*[:：]\s*([\w-]+)$/i;

export function readDirectives({ comments }: Syntax): Directive[] {
  return comments.flatMap(({ text, span }) => {
    const [opening, verb] = SWITCH.exec(text) ?? [];
    if (!opening || !verb) return [];
    const [names = ''] = text.slice(opening.length).toLowerCase().split(REASON);
    return { verb: verb.toLowerCase() as Verb, rules: names.match(/[\w-]+/g) ?? [], span };
  });
}

/** The value in `<!-- agentsmd NAME: value -->`, in lower case. */
export function readSetting({ comments }: Syntax, name: string): { value: string; span: Span } | undefined {
  for (const { text, span } of comments) {
    const [, key, value] = SETTING.exec(text.toLowerCase()) ?? [];
    if (key === name && value) return { value, span };
  }
  return undefined;
}
