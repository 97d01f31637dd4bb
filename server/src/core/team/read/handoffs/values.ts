import { takenAsAgent } from './candidate';
import { isAgent, type TokenLine } from './line';
import type { NameToken } from './tokens';

/** The names in a field or a cell. */
export interface Value {
  readonly names: readonly NameToken[];
  /** It opens with them. Otherwise they are only mentioned in it. */
  readonly certain: boolean;
  /** What it says besides the names. */
  readonly remark: string;
}

const NOBODY = /^(?:none|nobody|n\/a|no|not|never|nothing|only)\b/i;
const LISTS_ANOTHER: readonly unknown[] = [',', '.', 'and', 'then', 'to'];

export const NO_VALUE: Value = { names: [], certain: false, remark: '' };

/** Reads from a place in the text. `expectsAName` lets a value that is one bare word, such as "Ghost", be an agent. */
export function readValue(line: TokenLine, start: number, expectsAName: boolean): Value {
  if (NOBODY.test(line.text.slice(start))) return NO_VALUE;
  const first = line.indexAt(start);
  const isLedIn = ['to', 'from', 'calls', 'tells'].includes(line.kindAt(first) ?? '');
  const row = line.rowAt(isLedIn ? first + 1 : first);
  const standsAlone = row.at(-1)?.standsAlone === true;
  const opening = row.filter((name) =>
    name.kind === 'doubtful' ? expectsAName && standsAlone : standsAlone || isAgent(name),
  );
  const last = opening.length ? row.at(-1) : undefined;
  // After the opening names, only those count that go on with the list: "QA if it builds, or Coder".
  const isListed = ({ index, match }: NameToken) =>
    match !== 'loose' &&
    (LISTS_ANOTHER.includes(line.kindAt(index - 1)) || line.tokens[index]?.gap.includes('/'));
  const later = last ? line.agentsIn(last.index + 1).filter(isListed) : line.agentsIn(first);
  return {
    names: [...opening.map(takenAsAgent), ...later],
    certain: last !== undefined || later.every((name) => name.standsAlone && isListed(name)),
    remark: later.length ? '' : line.text.slice(last?.end ?? start),
  };
}
