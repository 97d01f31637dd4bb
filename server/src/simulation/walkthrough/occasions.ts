import type { Passage } from './log';

/** What a handoff's own words say that it is for. */
export type Occasion = 'usual' | 'rejection' | 'failure';

// prettier-ignore
const WORDS = {
  rejection: [
    'reject', 'declin', 'denied', 'rework', 'redo', 'falls? short', 'not (?:approved|accepted|ready|met|pass)',
    'changes? (?:is |are )?(?:requested|required|needed)', '(?:request|requir|need)\\w* (?:changes|fixes|work)',
    'change requests?', '(?:needs?|for) revision', 'to (?:fix|mend|correct)', 'sends? (?:it )?back',
  ],
  failure: [
    'fail', 'error', 'crash', 'cannot', "can't", 'unable', 'blocked', 'stuck', 'time[sd]? ?out', 'unavailable',
    'is down', 'unresponsive', 'roll(?:s|ed)? ?back',
  ],
  /** Faults of the work, which mean a rejection only when they are the reason for a handoff. */
  fault: ['issues?\\b', 'problem', 'defect', 'bugs?\\b', 'violat', 'mismatch', 'regress', 'invalid'],
};

const anyOf = (words: readonly string[]) =>
  new RegExp(`(?<!\\b(?:no|not|never|nothing|without|unless) (?:\\w{1,20} )?)\\b(?:${words.join('|')})`, 'i');

const REJECTION = anyOf(WORDS.rejection);
const FAILURE = anyOf(WORDS.failure);
const FAULT = anyOf(WORDS.fault);
/** A label such as "fail" or "on error" is a condition, though it stands where the payload does. */
const BARE_OUTCOME = /^(?:on |tests? )?(?:fail(?:s|ed|ure|ures)?|error|timeout|no)\W?$/i;

/** "Rollback plan" and "error budget" are ordinary payloads, so only a condition can speak of failure. */
export function occasionOf({ payload, condition }: Passage): Occasion {
  if (FAILURE.test(condition) || BARE_OUTCOME.test(payload)) return 'failure';
  return REJECTION.test(condition) || REJECTION.test(payload) || FAULT.test(condition)
    ? 'rejection'
    : 'usual';
}
