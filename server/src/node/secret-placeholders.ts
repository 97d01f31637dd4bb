const STAND_IN_WORDS =
  'your|example|placeholder|sample|dummy|fake|redacted|replace|insert|change|here|todo'.split('|');
const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** In the letter cases that people write, which a random token all but never holds. */
const STAND_IN = new RegExp(
  STAND_IN_WORDS.flatMap((word) => [word, word.toUpperCase(), capitalised(word)]).join('|'),
);
const FILLER = /x{6}|X{6}|(.)\1{9}|\.\.\.|…|\*\*\*/;
/** Shorter than any real token of the preset's one rule that sets no length. */
const SLACK_SKETCH = /^x(?:ox.|app)-(?:.{0,19}|\D*)$/;
const BRACKETED = /^[<[({].*[>\])}]$/;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$|^\$\w+$/;
const NAMES_A_PASSWORD =
  /^(?:my|the|a|db|dev|test|super|top)?[_-]?(?:pass(?:w(?:or)?d)?|pwd?|secret|token|(?:api[_-]?)?key|test|dev)\d{0,4}$/i;
const PLAIN_WORDS = /^[a-z_-]+\d{0,4}$/;
/** A container's or machine's bare name, the loopback address, or a name reserved for examples. */
const NOT_PUBLIC =
  /^[\w-]+$|^127\.|^0\.0\.0\.0$|(?:^|\.)(?:example(?:\.\w+)?|test|local|localhost|invalid)$/i;

export const isPlaceholderToken = (token: string): boolean =>
  STAND_IN.test(token) || FILLER.test(token) || SLACK_SKETCH.test(token);

export interface Login {
  readonly user: string;
  readonly password: string;
  readonly host: string;
}

/** A stand-in, or the kind of default that a local database is started with. */
export const isPlaceholderLogin = ({ user, password, host }: Login): boolean =>
  password === user ||
  isPlaceholderToken(password) ||
  [BRACKETED, VARIABLE_NAME, NAMES_A_PASSWORD].some((shape) => shape.test(password)) ||
  (PLAIN_WORDS.test(password) && NOT_PUBLIC.test(host));
