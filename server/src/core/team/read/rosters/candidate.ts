import { memoize, spanIn, type Inline, type Phrase, type Span } from '../../../syntax';
import type { Outline } from '../../../sections/outline';
import type { Section } from '../../../sections';
import { labelOfPhrase, type Naming } from '../../names/label';
import type { Passages } from '../../passages';
import type { RosterNotation } from '../../team';
import { FIELDS } from './vocabulary';

export interface Entry {
  readonly name: string;
  readonly span: Span;
  readonly aliases: readonly string[];
  readonly score: number;
  readonly qualifier?: string;
  /** From 0 to 1: how far it is described as agents are, with a role, a model or tools. */
  readonly profile: number;
  readonly description: string;
  readonly extent: Span;
  /** It is named after another in one item or row, and has no lines of its own. */
  readonly isCompanion?: boolean;
}

/** Entries that have the form of a roster. Whether they are one is judged from their names and their place. */
export interface Candidate {
  readonly notation: RosterNotation;
  readonly entries: readonly Entry[];
  /** Its entries together with their siblings who do not look the part. */
  readonly possible?: readonly Entry[];
  /** How plainly the words above it announce agents: one of `ANNOUNCED`. */
  readonly announced: number;
  readonly section: Section | undefined;
  /** It names agents in order to say what happens, so it declares them only if nothing else does. */
  readonly incidental: boolean;
}

export type RosterReader = (outline: Outline, passages: Passages) => Candidate[];

const LONGEST_DESCRIPTION = 300;
const DESCRIBING_FIELDS = new Set<string | undefined>(['duty', 'purpose']);
const PROFILE_OF_FIELD = { duty: 0.7, trait: 0.3, purpose: 0.15, name: 0 };

export const fieldOf = memoize((phrase: Phrase) => {
  const label = labelOfPhrase(phrase);
  const meaning = label && FIELDS.of(label.words);
  return label && meaning && { meaning, value: label.rest.text };
});

export function profileOf(fields: readonly Inline[]): number {
  const sum = fields.reduce(
    (all, { phrase }) => all + PROFILE_OF_FIELD[fieldOf(phrase)?.meaning ?? 'name'],
    0,
  );
  return Math.min(1, sum);
}

/** The field that states an agent's duties, or else the first thing said of it. */
export function describe(body: readonly Inline[]): string {
  const index = body.findIndex(({ phrase }) => DESCRIBING_FIELDS.has(fieldOf(phrase)?.meaning));
  const stated = body[index] && (fieldOf(body[index].phrase)?.value || body[index + 1]?.phrase.text);
  const isText = ({ phrase }: Inline) => !labelOfPhrase(phrase)?.setOff;
  return stated ?? (body.find(isText) ?? body[0])?.phrase.text ?? '';
}

export function entryOf(
  inline: Inline,
  naming: Naming,
  said: string,
  body: readonly Inline[],
  extent: Span,
): Entry {
  const description = said || describe(body);
  return {
    name: naming.text,
    span: spanIn(inline, naming.start, naming.end),
    aliases: naming.aliases,
    score: naming.score,
    qualifier: naming.qualifier,
    profile: profileOf(body),
    description:
      description.length > LONGEST_DESCRIPTION
        ? `${description.slice(0, LONGEST_DESCRIPTION)}…`
        : description,
    extent,
  };
}
