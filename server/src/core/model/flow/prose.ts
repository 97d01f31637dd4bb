import { markAround, spanIn, type Inline, type Phrase, type Span } from '../../syntax';
import { foldName, type Agent } from '../team';

/** Scripts that put no space around a name count each character as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[\p{L}\p{N}\p{M}])+/gu;
const WITHIN_A_NAME = /^(?:[ _./'·-]| [&/+] |)$/;
const CONTEXT = 40;

const JOINED_BEFORE = /(?:[\p{L}\p{N}][-_.]|[\\#=_.]|(?:^|[\s.(/])[\p{Ll}\p{N}_.~-]*\/)$/u;
const JOINED_AFTER = /^(?:[-_.][\p{L}\p{N}]|[\\(=@]|\/(?![\p{Lu}@]))/u;
const SIGIL = /(?<![\p{L}\p{N}])[@$]$/u;
const SAYS_AGENT = /^ (?:sub-?)?agent\b/i;
const SAYS_HUMAN = /\bhuman $/i;
const OPENS_A_SENTENCE = /(?:^|[.!?:;—–] |- )[^\p{L}\p{N}]*$/u;
const CAPITAL_BEFORE = /[\p{L},] (?!The )\p{Lu}\p{L}+ $/u;
const CAPITAL_AFTER = /^ \p{Lu}\p{Ll}/u;
/** Nobody takes it for a verb or a thing: a doer's ending, or a spelling that no ordinary word has. */
const ONLY_A_NAME = /\p{L}{2}(?:[eo]r|ist|ect|yst|ant|ent|ian|ead|pert)$|.\p{Lu}|[^\p{Lu}\p{Ll}]/u;

interface Known {
  readonly agent: Agent;
  readonly spelling: string;
}

/** Finds the agents that a line speaks of, and passes over the ordinary words that they are named after. */
export function namesInProse(
  agents: readonly Agent[],
): (inline: Inline, isTitle: boolean) => { agent: Agent; span: Span }[] {
  const known = new Map<string, Known>();
  for (const agent of agents)
    for (const spelling of agent.aliases) known.set(foldName(spelling), { agent, spelling });
  for (const agent of agents) known.set(foldName(agent.name), { agent, spelling: agent.name });
  const beginnings = new Set(
    [...known.keys()].flatMap((key) =>
      Array.from({ length: key.length }, (_, index) => key.slice(0, index + 1)),
    ),
  );

  return (inline, isTitle) => {
    const { text } = inline.phrase;
    const words = Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
      key: foldName(word),
      start: index,
      end: index + word.length,
    }));
    const found = [];
    let taken = 0;
    for (const [first, { start }] of words.entries()) {
      let longest: (Known & Span) | undefined;
      let key = '';
      for (let index = first, word = words[index]; word && start >= taken; word = words[(index += 1)]) {
        key += word.key;
        if (
          !beginnings.has(key) ||
          (index > first && !WITHIN_A_NAME.test(text.slice(words[index - 1]?.end, word.start)))
        )
          break;
        const one = known.get(key);
        if (one) longest = { ...one, start, end: word.end };
      }
      if (!longest) continue;
      taken = longest.end;
      if (meansTheAgent(inline.phrase, longest, isTitle))
        found.push({ agent: longest.agent, span: spanIn(inline, start, longest.end) });
    }
    return found;
  };
}

function meansTheAgent(phrase: Phrase, { start, end, spelling }: Known & Span, isTitle: boolean): boolean {
  const written = phrase.text.slice(start, end);
  const before = phrase.text.slice(Math.max(0, start - CONTEXT), start);
  const after = phrase.text.slice(end, end + CONTEXT);
  if (JOINED_BEFORE.test(before) || JOINED_AFTER.test(after)) return false;
  if (SIGIL.test(before)) return written === spelling || written !== written.toUpperCase();

  const isNameLike = ONLY_A_NAME.test(spelling);
  const code = markAround(phrase, 'code', start, end);
  if (code) return code.start === start && code.end === end && (written === spelling || isNameLike);
  if (SAYS_HUMAN.test(before)) return false;
  if (written === written.toLowerCase() && /\p{Ll}/u.test(written)) {
    const bold = markAround(phrase, 'strong', start, end);
    const isSetOff =
      (bold?.start === start && bold.end === end) ||
      SAYS_AGENT.test(after) ||
      (isTitle && written === phrase.text);
    return /[-_\d]/.test(written) || (written === spelling && isSetOff);
  }
  if (SAYS_AGENT.test(after)) return true;
  // "Plan the work" and "Service Worker" have their capitals for other reasons.
  if (isTitle) return isNameLike;
  if (CAPITAL_BEFORE.test(before) || CAPITAL_AFTER.test(after)) return /[^\p{Ll}]/u.test(written.slice(1));
  return isNameLike || (written === spelling && !OPENS_A_SENTENCE.test(before));
}
