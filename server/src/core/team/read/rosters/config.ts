import { isLine, shift, type Code } from '../../../syntax';
import { isName, nameScore } from '../../names/name-score';
import { wordsIn, wordsOf } from '../../names/words';
import type { Passage } from '../../passages';
import { configuredIn, valueOf, type Configured } from '../../settings';
import { ANNOUNCED } from './announcement';
import type { Candidate, Entry, RosterReader } from './candidate';
import { FIELDS, TITLE_WORDS } from './vocabulary';

const ONLY_SHOWS_HOW =
  /\b(?:example|sample|e\.g|add(?:ing)?|creat(?:e|ing)|template|format|schema|syntax|usage)/i;

function entryOf({ name, offset, start, end, settings }: Configured, code: Code): Entry {
  const duty = settings.find(({ key }) => ['duty', 'purpose'].includes(FIELDS.of(wordsIn(key)) ?? ''));
  return {
    name,
    span: shift({ start: offset, end: offset + name.length }, code.offset),
    aliases: [],
    score: nameScore(name),
    profile: duty ? 1 : 0,
    description: duty ? valueOf(duty) : '',
    extent: shift({ start, end }, code.offset),
  };
}

function readBlock({ block, section, previous }: Passage<Code>): Candidate[] {
  const above = [section?.line, previous].filter(isLine).map(({ phrase }) => phrase);
  const speaksOfAgents = above.some((phrase) =>
    TITLE_WORDS.all(wordsOf(phrase)).some(({ meaning }) => meaning !== 'other'),
  );
  if (!speaksOfAgents || above.some(({ text }) => ONLY_SHOWS_HOW.test(text))) return [];
  const entries = configuredIn(block.listing)
    .filter(({ name }) => isName(name))
    .map((agent) => entryOf(agent, block));
  return entries.length > 1
    ? [{ notation: 'config', entries, announced: ANNOUNCED.likely, section, incidental: false }]
    : [];
}

/** A YAML or TOML code block that lists the team, unless it is there to show how one is written. */
export const configRosters: RosterReader = (_, { codes }) =>
  codes.filter(({ block }) => configuredIn(block.listing).length).flatMap(readBlock);
