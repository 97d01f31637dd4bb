/** How often the file lets a handoff be taken. */

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const MULTIPLES = ['once', 'twice', 'thrice'];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

const COUNT = String.raw`(\d{1,3}|${NUMBERS.join('|')})`;
/** Each is one more try after the first. */
const REPEATS = 'retr(?:y|ies)|revisions?|reworks?';
const ROUNDS = String.raw`(?:\w{1,20} )?(${REPEATS}|times?|rounds?|attempts?|tries|iterations?|cycles?|loops?|pass(?:es)?|rejections?|failures?)`;
const AT_MOST = String.raw`(?:at most|no more than|up to|only|limit(?:ed)?(?: to| of)?|max(?:imum)?(?: of)?)[.:]? ?`;

/** "At most 3 files" limits something else, so a number needs a word for rounds after it, or nothing at all. */
const MAXIMA = [
  String.raw`\b${AT_MOST}(${MULTIPLES.join('|')})\b`,
  String.raw`\b(${MULTIPLES.join('|')}) (?:at most|only)\b`,
  String.raw`\b${AT_MOST}${COUNT}(?: ${ROUNDS}\b| ?[x×](?!\w)|(?=[),;]|\.?$))`,
  String.raw`\b${COUNT} ${ROUNDS} (?:at most|max)`,
].map((source) => new RegExp(source, 'i'));

const THRESHOLD = new RegExp(
  String.raw`\b(?:after|if|when|once|on) (more than |the |an? )?(\d{1,3}|${[...NUMBERS, ...ORDINALS].join('|')})(?:st|nd|rd|th)? ${ROUNDS}\b`,
  'i',
);
const IS_A_REPEAT = new RegExp(`^(?:${REPEATS})$`, 'i');

function numberOf(word: string): number {
  const index = Math.max(...[NUMBERS, MULTIPLES, ORDINALS].map((words) => words.indexOf(word.toLowerCase())));
  return index < 0 ? Number(word) : index + 1;
}

/** 2 for "at most twice". */
export function maximumIn(text: string): number | undefined {
  const count = MAXIMA.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return count === undefined ? undefined : numberOf(count);
}

/** How often work may go back before an escalation is due: 2 for "after three rounds", and for "after two retries". */
export function returnsBefore(escalation: string): number | undefined {
  const [, lead = '', count, noun = ''] = THRESHOLD.exec(escalation) ?? [];
  if (count === undefined) return undefined;
  return numberOf(count) - 1 + Number(IS_A_REPEAT.test(noun)) + Number(/more/i.test(lead));
}
