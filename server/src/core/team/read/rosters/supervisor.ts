import { memoize, spanIn, type Line, type Phrase } from '../../../syntax';
import { linesOf, type Section } from '../../../sections';
import { NAME_WORDS } from '../../names/vocabulary';
import { wordsOf } from '../../names/words';
import type { Entry } from './candidate';

const TITLES = /^(?:orchestrator|supervisor|coordinator)$/;
const FIRST_LINES = 5;

const titlesOf = memoize((phrase: Phrase) => {
  const words = wordsOf(phrase);
  return NAME_WORDS.all(words).flatMap(({ meaning, first, next }) => {
    const [start, end] = [words[first]?.start, words[next - 1]?.end];
    const written = phrase.text.slice(start, end);
    if (meaning !== 'orchestrator' && !TITLES.test(written.toLowerCase())) return [];
    return { name: written.charAt(0).toUpperCase() + written.slice(1), start, end };
  });
});

const titlesIn = (line: Line) =>
  titlesOf(line.phrase).map(({ name, start, end }) => ({ name, span: spanIn(line, start, end) }));

/** The orchestrator that a supervisor section declares, called what the section calls it. */
export function supervisorIn(section: Section): Entry | undefined {
  const lines = linesOf(section).slice(0, FIRST_LINES);
  const titles = [section.line, ...lines].flatMap(titlesIn);
  const title = titles.find(({ name }) => name === 'Orchestrator') ?? titles[0];
  const description = lines[0]?.phrase.text.slice(section.lead) ?? '';
  const aliases = titles.map(({ name }) => name);
  return title && { ...title, aliases, score: 1, profile: 0, description, extent: section.span };
}
